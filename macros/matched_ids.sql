{#
    Pairs the ids of two inputs, as (id, other_id). A file that held its ids as numbers has lost
    their leading zeros, so 851 also matches 00851 where that leaves no doubt. Refuses the build
    when both inputs have rows and no id meets. With `per`, a column of both, all this holds for
    each of its values, and the result has that column too.
#}
{% macro matched_ids(left, left_id, left_name, right, right_id, right_name, per=none) -%}
    with

    left_ids as (
        select distinct
            {{ per or "''" }} as part, {{ left_id }} as id, {{ _without_zeros(left_id) }} as bare
        from {{ left }}
    ),

    right_ids as (
        select distinct
            {{ per or "''" }} as part, {{ right_id }} as id, {{ _without_zeros(right_id) }} as bare
        from {{ right }}
    ),

    pairs as (
        select part, left_ids.id, right_ids.id as other_id
        from left_ids
        inner join right_ids using (part, bare)
        qualify left_ids.id = right_ids.id or count(*) over (partition by part, bare) = 1
    )

    select {% if per %}part as {{ per }}, {% endif %}id, other_id from pairs
    union all by name
    select
        {{ refuse(
            "format('No id of " ~ left_name ~ " (such as {}) is among those of " ~ right_name
            ~ " (such as {}){}. Name the columns that hold the same ids under `columns`.', "
            ~ "left_example, right_example, if(part = '', '', ' in ' || part))"
        ) }}::varchar as id
    from (select part, min(id) as left_example from left_ids group by part)
    inner join (select part, min(id) as right_example from right_ids group by part) using (part)
    where
        left_example is not null
        and right_example is not null
        and part not in (select part from pairs)
{%- endmacro %}


{% macro _without_zeros(id) -%}
    regexp_replace({{ id }}, '^0+(\d+)$', '\1')
{%- endmacro %}
