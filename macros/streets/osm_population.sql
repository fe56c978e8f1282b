{# A `population` tag as a number. Mappers group digits in many ways; a range or a remark is NULL. #}
{% macro osm_population(tag) -%}
    case
        when regexp_full_match(trim({{ tag }}), '\d+|\d{1,3}([.,''\p{Zs}]\d{3})+')
            then try_cast(regexp_replace({{ tag }}, '\D', '', 'g') as bigint)
    end
{%- endmacro %}
