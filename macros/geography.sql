{# Great-circle metres by the haversine formula, on the sphere that OSMnx uses. #}
{% macro distance_m(lon_a, lat_a, lon_b, lat_b) -%}
    (2 * 6371009 * asin(sqrt(least(
        pow(sin(radians({{ lat_b }} - {{ lat_a }}) / 2), 2)
        + cos(radians({{ lat_a }})) * cos(radians({{ lat_b }}))
        * pow(sin(radians({{ lon_b }} - {{ lon_a }}) / 2), 2),
        -- least() skips NULLs, so the cap is NULL too where a position is missing.
        1 + 0 * ({{ lon_a }} + {{ lat_a }} + {{ lon_b }} + {{ lat_b }})
    ))))
{%- endmacro %}


{# Area on the WGS84 ellipsoid. #}
{% macro area_km2(geom) -%}
    (st_area_spheroid({{ geom }}) / 1e6)
{%- endmacro %}


{#
    A condition that is true, or refuses the build when two inputs both have rows and no `geom`
    of one meets any of the other. `matches` is the relation that joins them in space.
#}
{% macro areas_meet(matches, left, left_name, right, right_name) -%}
    case
        when
            exists (select 1 from {{ matches }})
            or not exists (select 1 from {{ left }} where geom is not null)
            or not exists (select 1 from {{ right }} where geom is not null)
            then true
        else {{ refuse(
            "format('The areas of " ~ left_name ~ " (around {}) and " ~ right_name
            ~ " (around {}) do not meet. Check that both cover the same place, and that latitude"
            ~ " and longitude are not swapped in either.', "
            ~ _whereabouts(left) ~ ", " ~ _whereabouts(right) ~ ")"
        ) }}
    end
{%- endmacro %}


{% macro _whereabouts(relation) -%}
    (
        select format(
            'longitude {:.2f}, latitude {:.2f}', median(st_xmin(geom)), median(st_ymin(geom))
        )
        from {{ relation }}
    )
{%- endmacro %}
