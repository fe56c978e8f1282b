models:
  - name: stg_streets__ways
    description: One row per way that is a highway or part of a boundary.
    columns:
      - {name: way_id, description: The OpenStreetMap id.}
      - {name: highway, description: Its class. NULL for a way that is only a boundary.}
      - {name: name, description: The street's name.}
      - {name: tags, description: Its tags.}
      - {name: node_ids, description: Its nodes in order.}

  - name: stg_streets__places
    description: One row per node that has a population, such as a boundary's label.
    columns:
      - {name: node_id, description: The OpenStreetMap id.}
      - {name: name, description: Its name.}
      - {name: population, description: "Residents, where the tag is a plain number."}

  - name: stg_streets__relations
    description: One row per administrative boundary relation.
    columns:
      - {name: city_id, description: The relation's id.}
      - {name: admin_level, description: Its administrative level.}
      - {name: name, description: Its name.}
      - {name: population_tag, description: The tag as it is written.}
      - {name: population, description: "Residents, where the tag is a plain number."}
      - {name: way_ids, description: The ways of its outline.}
      - {name: label_node, description: Its label member.}
      - {name: centre_node, description: Its admin_centre member.}
