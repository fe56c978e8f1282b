select
    image_id,
    city,
    neighbourhood,
    neighbourhood_area,
    lon,
    lat,
    file,
    st_point(lon, lat) as geom
from {{ ref('int_imagery__images') }}
order by image_id
