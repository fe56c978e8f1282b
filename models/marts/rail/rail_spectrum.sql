select
    network,
    unnest(rank) as rank,
    unnest(eigenvalue) as eigenvalue
from {{ ref('int_rail__spectra') }}
order by 1, 2
