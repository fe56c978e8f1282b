{# Pearson's r over the rows that have both values: NULL for a constant or under three rows. #}
{% macro correlation(a, b) -%}
    case
        when regr_count({{ a }}, {{ b }}) >= 3 and isfinite(corr({{ a }}, {{ b }}))
            -- Rounded, so that the order of the additions never moves r across a threshold.
            then round(corr({{ a }}, {{ b }}), 12)
    end
{%- endmacro %}
