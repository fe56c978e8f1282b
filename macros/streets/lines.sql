{#
    A group's values as a list, in order. `list(value order by ...)` sorts each group on its own,
    which is five times slower where the groups are many and small.
#}
{% macro ordered_list(value, position) -%}
    list_transform(list_sort(list(row({{ position }}, {{ value }}))), lambda item: item[2])
{%- endmacro %}


{# The line through a list of structs with the fields x and y. #}
{% macro line_through(points) -%}
    list_transform({{ points }}, lambda p: st_point2d(p.x, p.y))::linestring_2d::geometry
{%- endmacro %}
