{# An undefined value is NULL. DuckDB's corr gives NaN for a constant, and NaN tops every number. #}
{% macro finite(value) -%}
    case when isfinite({{ value }}) then {{ value }} end
{%- endmacro %}
