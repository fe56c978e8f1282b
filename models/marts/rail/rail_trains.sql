select
    trips.network,
    trips.train_id,
    max(trips.runs) as runs,
    list_sort(list_distinct(flatten(list(trips.station_ids)))) as station_ids,
    list_unique(flatten(list(trips.station_ids)))::integer as stops
from {{ ref('int_rail__trips') }} as trips
group by trips.network, trips.train_id
order by trips.network, trips.train_id
