{#
    The places that a stored macro's argument stands for: the one with that id, or else those of
    that name in any case. An unknown one is an error, so that a typo never reads as "none".
#}
{% macro named_places(argument) -%}
    select
        case
            when named.is_match then named.place_id
            else error(format(
                'No place is called {}. Did you mean {}?', {{ argument }}::varchar, named.name
            ))
        end as place_id
    from (
        select
            places.place_id,
            places.name,
            places.place_id = {{ argument }}::varchar as is_id,
            lower(nfc_normalize(trim({{ argument }}::varchar))) as asked,
            is_id or lower(places.name) = asked as is_match
        from {{ ref('places').include(database=false) }} as places
        qualify rank() over (
            order by is_id desc, is_match desc, jaro_similarity(lower(places.name), asked) desc
        ) = 1
    ) as named
{%- endmacro %}
