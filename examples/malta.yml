# The extract of 27 August 2018, © OpenStreetMap contributors (ODbL). For today's, use
# https://download.geofabrik.de/europe/malta-latest.osm.pbf
name: The councils of Malta
streets:
  osm: https://raw.githubusercontent.com/snodnipper/gdal-ubuntu/c4944772cd5fe81f1c7ad5ae7c4049997e07d46c/malta-latest.osm.pbf
  cities:
    admin_level: [7, 8]  # Ħal Tarxien alone has level 7
