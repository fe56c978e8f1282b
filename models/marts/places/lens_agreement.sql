with

pairs as (
    select
        unnest([lens_a, lens_b]) as lens_a,
        unnest([lens_b, lens_a]) as lens_b,
        places,
        r,
        p_value
    from {{ ref('int_places__agreement') }}
    where r is not null
)

select * from pairs
order by lens_a, lens_b
