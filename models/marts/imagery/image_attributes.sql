select
    attributes.image_id,
    attributes.attribute,
    attributes.value
from {{ ref('int_imagery__attributes') }} as attributes
semi join {{ ref('images') }} as images on attributes.image_id = images.image_id
order by attributes.attribute, attributes.image_id
