with

sizes as (
    select
        network,
        count(*) as stations
    from {{ ref('int_rail__stations') }}
    group by network
),

fits as (
    select
        * exclude (trains, share, share_at_least, parameters),
        unnest(parameters),  -- noqa: AL03
        2 * if(model = 'lognormal', 2, 1) - 2 * log_likelihood as aic
    from {{ ref('int_rail__fits') }}
)

select
    fits.* replace ({{ finite('gamma_high') }} as gamma_high),
    -- Kolmogorov's 5% point.
    fits.ks_distance <= 1.358 / sqrt(sizes.stations) as is_plausible,
    row_number() over (partition by network order by fits.aic nulls last, fits.model) = 1 as is_best
from fits
inner join sizes using (network)
order by network, fits.model
