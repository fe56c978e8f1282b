select
    photos.image_id,
    photos.thumbnail
from {{ source('imagery', 'imagery_photos') }} as photos
semi join {{ ref('images') }} as images on photos.image_id = images.image_id
order by photos.image_id
