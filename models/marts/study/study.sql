select
    name,
    is_synthetic,
    lenses
from {{ source('study', 'study') }}
