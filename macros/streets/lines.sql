{# A list of positions in ten-millionths of a degree, as points with the fields x and y. #}
{% macro in_degrees(positions) -%}
    list_transform({{ positions }}, lambda p: struct_pack(x := p.lon_e7 / 1e7, y := p.lat_e7 / 1e7))
{%- endmacro %}


{% macro line_through(points) -%}
    {{ points }}::point_2d[]::linestring_2d::geometry
{%- endmacro %}
