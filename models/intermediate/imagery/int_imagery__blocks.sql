select
    images.image_id,
    {{ block_number('images.lon', 'images.lat', 'settings.block_m') }} as block
from {{ ref('int_imagery__images') }} as images
cross join {{ source('imagery', 'imagery_fold_settings') }} as settings
