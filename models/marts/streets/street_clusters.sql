select
    cities.city_id,
    members.cluster,
    members.silhouette,
    not cities.is_fitted as is_outlier,
    cities.outlier_reason
from {{ ref('int_streets__fitting') }} as cities
inner join {{ ref('street_cluster_scores') }} as scores on scores.is_chosen
left join {{ ref('street_cluster_candidates') }} as members
    on cities.city_id = members.city_id and scores.k = members.k
order by cities.city_id
