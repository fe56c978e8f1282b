{# Whether a class is large enough for a label. `settings` is the alias of the label settings. #}
{% macro is_large_class(signatures, all_signatures, settings) -%}
    (
        {{ signatures }} >= {{ settings }}.min_class_size
        and {{ signatures }} / {{ all_signatures }} >= {{ settings }}.min_class_share
    )
{%- endmacro %}


{# A share as a signed whole percentage in words: "fell 91%". #}
{% macro rose_or_fell(change) -%}
    case
        when abs({{ change }}) < 0.005 then 'stayed level'
        else format('{} {:.0f}%', if({{ change }} < 0, 'fell', 'rose'), 100 * abs({{ change }}))
    end
{%- endmacro %}


{# Each slot of each typical week. A model of it would store the largest table once more. #}
{% macro observed_and_filled_slots() -%}
    select
        *,
        false as is_interpolated
    from {{ ref('int_attendance__slots') }}
    union all by name
    select
        *,
        true as is_interpolated
    from {{ ref('int_attendance__filled') }}
{%- endmacro %}
