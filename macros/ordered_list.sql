{#
    A group's values as a list, in order. `list(value order by ...)` sorts each group on its own,
    which takes several times the time and memory where the groups are many and small.
#}
{% macro ordered_list(value, position) -%}
    list_transform(list_sort(list(row({{ position }}, {{ value }}))), lambda item: item[2])
{%- endmacro %}
