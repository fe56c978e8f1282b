# Streets © OpenStreetMap contributors (ODbL). Boundaries are IBGE's, from geodata-br (CC0).
# Populations are IBGE's 2020 estimates, from Brasil.IO (CC BY-SA 4.0).
name: The 645 municipalities of São Paulo
streets:
  osm: https://download.geofabrik.de/south-america/brazil/sudeste-latest.osm.pbf
  cities: https://raw.githubusercontent.com/tbrugz/geodata-br/c39dfb040bfd466fe2a476bafed00749c5c42f16/geojson/geojs-35-mun.json
  indicators:
    path: https://raw.githubusercontent.com/turicas/covid19-br/b5dfeb19a80c8e0b58781e995e921c1ee4a7f55a/covid19br/data/populacao-por-municipio-2020.csv
    columns: {id: city_ibge_code, population: estimated_population}
  features: classic
