{#
    Pairs the ids of two inputs, as (id, other_id). A file that held its ids as numbers has lost
    their leading zeros, so 851 also matches 00851 where that leaves no doubt. Refuses the build
    when both inputs have rows and no id meets.
#}
{% macro matched_ids(left, left_id, left_name, right, right_id, right_name) -%}
    with

    left_ids as (
        select distinct {{ left_id }} as id, {{ _without_zeros(left_id) }} as bare from {{ left }}
    ),

    right_ids as (
        select distinct {{ right_id }} as id, {{ _without_zeros(right_id) }} as bare
        from {{ right }}
    ),

    pairs as (
        select left_ids.id, right_ids.id as other_id
        from left_ids
        inner join right_ids on left_ids.bare = right_ids.bare
        qualify left_ids.id = right_ids.id or count(*) over (partition by left_ids.bare) = 1
    )

    select id, other_id from pairs
    union all
    select
        {{ refuse(
            "format('No id of " ~ left_name ~ " (such as {}) is among those of " ~ right_name
            ~ " (such as {}). Name the columns that hold the same ids under `columns`.', "
            ~ "left_example, right_example)"
        ) }} as id,
        null as other_id
    from (select min(id) as left_example from left_ids)
    cross join (select min(id) as right_example from right_ids)
    where
        left_example is not null
        and right_example is not null
        and not exists (select 1 from pairs)
{%- endmacro %}


{% macro _without_zeros(id) -%}
    regexp_replace({{ id }}, '^0+(\d+)$', '\1')
{%- endmacro %}
