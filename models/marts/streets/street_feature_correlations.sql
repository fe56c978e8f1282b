with

-- Bins of equal counts, as many as leave about five cities in each cell of a pair's table.
binned as (
    select
        *,
        greatest(floor(sqrt(count(*) over (partition by feature) / 5)), 2) as bin_count,
        floor(
            bin_count * (rank() over (partition by feature order by value) - 1)
            / count(*) over (partition by feature)
        )::integer as bin
    from {{ ref('int_streets__fitted_values') }}
    where value is not null
),

pairs as (
    select
        a.feature as feature_a,
        b.feature as feature_b,
        {{ correlation('a.value', 'b.value') }} as r,
        ln(2) * (entropy(a.bin) + entropy(b.bin) - entropy(a.bin * 1000 + b.bin)) as counted_nats,
        -- Miller and Madow: what a finite sample shows even of independent metrics.
        (
            count(distinct a.bin * 1000 + b.bin) - count(distinct a.bin) - count(distinct b.bin) + 1
        ) / (2 * count(*)) as bias_nats
    from binned as a
    inner join binned as b on a.city_id = b.city_id
    group by all
)

select
    feature_a,
    feature_b,
    r,
    round(greatest(counted_nats - bias_nats, 0), 12) as mutual_information,
    -- Linfoot's scale, on which two normal variables score their |r|.
    sqrt(1 - exp(-2 * mutual_information)) as information_r
from pairs
order by feature_a, feature_b
