select
    k,
    silhouette,
    dunn,
    is_separated,
    is_chosen
from {{ ref('int_streets__sweep') }}
order by k
