select
    selection.feature,
    selection.is_selected,
    selection.reason,
    selection.dropped_for,
    catalogue.position::integer as position,
    selection.dendrogram_position,
    catalogue.unit,
    catalogue.meaning
from {{ ref('int_streets__selection') }} as selection
inner join {{ ref('street_metrics') }} as catalogue on selection.feature = catalogue.feature
order by catalogue.position
