{# Numbers the squares that hold these points, from the south-west. Latitude keeps their size. #}
{% macro block_number(lon, lat, side_m) -%}
    {%- set side = 'degrees(' ~ side_m ~ ' / 6371009)' -%}
    {%- set row = 'floor(' ~ lat ~ ' / ' ~ side ~ ')' -%}
    dense_rank() over (
        order by
            {{ row }},
            floor({{ lon }} * cos(radians(({{ row }} + 0.5) * {{ side }})) / {{ side }})
    ) - 1
{%- endmacro %}


{# Metres from the Earth's centre along each axis. A grid on these has no seam at 180°. #}
{% macro earth_axes(lon, lat) -%}
    6371009 * cos(radians({{ lat }})) * cos(radians({{ lon }})) as x,
    6371009 * cos(radians({{ lat }})) * sin(radians({{ lon }})) as y,
    6371009 * sin(radians({{ lat }})) as z
{%- endmacro %}
