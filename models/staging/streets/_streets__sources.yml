sources:
  - name: streets
    schema: raw
    description: The extract, the cities and the settings of the streets lens.
    tables:
      - name: street_osm_ways
        description: One row per way that is a highway or part of a boundary.
        columns:
          - {name: way_id, data_type: bigint, description: The OpenStreetMap id.}
          - {name: tags, data_type: "map(varchar, varchar)", description: Its tags.}
          - {name: node_ids, data_type: "bigint[]", description: Its nodes in order.}
      - name: street_osm_lines
        description: One row per way of street_osm_ways.
        columns:
          - {name: way_id, data_type: bigint, description: The OpenStreetMap id.}
          - name: positions
            data_type: "struct(lon_e7 integer, lat_e7 integer)[]"
            description: Of its nodes, in ten-millionths of a degree. NULL for a missing one.
      - name: street_osm_places
        description: One row per node that has a population, such as a boundary's label.
        columns:
          - {name: node_id, data_type: bigint, description: The OpenStreetMap id.}
          - {name: population, data_type: varchar, description: The tag as it is written.}
          - {name: name, data_type: varchar, description: Its name.}
      - name: street_osm_boundaries
        description: One row per administrative boundary relation, of any level.
        columns:
          - {name: relation_id, data_type: bigint, description: The OpenStreetMap id.}
          - {name: admin_level, data_type: integer, description: Its administrative level.}
          - {name: name, data_type: varchar, description: Its name.}
          - {name: population, data_type: varchar, description: The tag as it is written.}
          - {name: way_ids, data_type: "bigint[]", description: The ways of its outline.}
          - {name: label_node, data_type: bigint, description: Its label member.}
          - {name: centre_node, data_type: bigint, description: Its admin_centre member.}
      - name: street_polygons
        description: One row per polygon of a boundary file. A city may have several.
        columns:
          - {name: city_id, data_type: varchar, description: The file's id.}
          - {name: name, data_type: varchar, description: The city's name.}
          - {name: population, data_type: double, description: Residents if the file has them.}
          - {name: geom, data_type: geometry, description: A valid shape in WGS84.}
      - name: street_indicator_values
        description: One row per id and numeric column of the indicators table.
        columns:
          - {name: id, data_type: varchar, description: The table's id.}
          - {name: indicator, data_type: varchar, description: population or a header.}
          - {name: value, data_type: double, description: NULL for an empty cell.}
      - name: street_graph_settings
        description: One row. Which graph is built.
        columns:
          - {name: network, data_type: varchar, description: "drive, walk, bike or all."}
      - name: street_city_settings
        description: One row. Where the cities come from.
        columns:
          - name: admin_levels
            data_type: integer[]
            description: The levels taken from the extract.
          - {name: is_whole_extract, data_type: boolean, description: Whether it is one city.}
      - name: street_fitting_settings
        description: One row. Which cities are left out of fitting.
        columns:
          - name: min_core_nodes
            data_type: integer
            description: The smallest core that is fitted.
          - {name: outlier_times_median, data_type: double, description: An outlier's least size.}
          - {name: outlier_share, data_type: double, description: Its least share of the variance.}
      - name: street_selection_settings
        description: One row. Which metrics are used.
        columns:
          - {name: features, data_type: "varchar[]", description: "auto, classic or names."}
          - {name: redundancy, data_type: varchar, description: The measure that pruning uses.}
          - {name: max_correlation, data_type: double, description: The most that kept ones share.}
      - name: street_projection_settings
        description: One row. How cities are projected.
        columns:
          - {name: isomap_neighbours, data_type: integer, description: Links per city for Isomap.}
      - name: street_cluster_settings
        description: One row. How clusters are found, chosen and tested.
        columns:
          - {name: sweep, data_type: varchar, description: thinned or full.}
          - {name: min_dunn, data_type: double, description: The Dunn index that a k must pass.}
          - {name: max_k_share, data_type: double, description: The most clusters per city.}
          - {name: k, data_type: integer, description: A number of clusters to impose.}
          - {name: permutations, data_type: integer, description: Shuffles in the neighbour test.}
          - {name: seed, data_type: integer, description: Seeds KMeans and the shuffles.}
