select
    network,
    model,
    unnest(trains) as trains,
    unnest(share) as share,
    unnest(share_at_least) as share_at_least
from {{ ref('int_rail__fits') }}
order by 1, 2, 3
