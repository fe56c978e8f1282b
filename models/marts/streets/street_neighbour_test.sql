select
    k,
    borders,
    same_cluster_share,
    expected_share,
    p_value
from {{ ref('int_streets__sweep') }}
where p_value is not null
