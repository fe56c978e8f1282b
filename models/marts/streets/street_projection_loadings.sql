with

positions as (
    select
        projections.city_id,
        projections.method,
        unnest(['x', 'y']) as axis,
        unnest([projections.x, projections.y]) as position,
        unnest(fits.explained_variance) as explained_variance
    from {{ ref('street_projections') }} as projections
    inner join {{ ref('int_streets__projections') }} as fits on projections.method = fits.method
)

select
    positions.method,
    positions.axis,
    fitted.feature,
    {{ correlation('positions.position', 'fitted.value') }} as loading,
    any_value(positions.explained_variance) as explained_variance
from positions
inner join {{ ref('int_streets__fitted_values') }} as fitted on positions.city_id = fitted.city_id
inner join {{ ref('int_streets__selection') }} as selection on fitted.feature = selection.feature
where selection.is_selected
group by all
order by all
