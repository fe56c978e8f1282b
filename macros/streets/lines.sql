{# The line through a list of structs with the fields x and y. #}
{% macro line_through(points) -%}
    list_transform({{ points }}, lambda p: st_point2d(p.x, p.y))::linestring_2d::geometry
{%- endmacro %}
