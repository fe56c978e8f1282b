# BMRCL's entries per station and hour, obtained by Vivek Matthew (ODbL). The stations are
# © OpenStreetMap contributors (ODbL).
name: Entries to the Bengaluru metro
attendance:
  counts:
    path: https://raw.githubusercontent.com/kdqed/bmrcl-ridership-hourly/64dd3c285eb0eee74d4cbae512acf6982943cccc/data/station-hourly.parquet
    columns: {zone: Station, count: Ridership}
  periods:
    august: [2025-08-04, 2025-08-17]
    september: [2025-09-08, 2025-09-21]
  zones:
    path: https://raw.githubusercontent.com/0xtaufeeq/namma-metro-ridership/548f1f9f3847e6e1f3f820960f2c0158b65c4ff8/analysis/data/metro.geojson
    columns: {id: fullName}
