models:
  - name: int_places__members
    description: One row per station, image or zone and place that it belongs to.
    columns:
      - {name: lens, description: "rail, imagery or attendance."}
      - {name: network, description: A station's network.}
      - {name: member_id, description: "The station, image or zone."}
      - {name: place_id, description: The place.}
      - {name: weight, description: The share of a zone's area that lies in the place; else 1.}

  - name: int_places__streets
    description: One row per place and selected street metric.
    columns:
      - {name: place_id, description: The place.}
      - {name: measure, description: What is measured.}
      - {name: unit, description: Its unit.}
      - {name: value, description: Its value.}
      - {name: is_outlier, description: Whether the place is left out of the scale.}

  - name: int_places__rail
    description: One row per place and measure of its rail service.
    columns:
      - {name: place_id, description: The place.}
      - {name: measure, description: What is measured.}
      - {name: unit, description: Its unit.}
      - {name: value, description: Its value.}
      - {name: is_count, description: Whether it is compared on a logarithmic scale.}

  - name: int_places__imagery
    description: One row per place and share of a visual type, or mean of an attribute.
    columns:
      - {name: place_id, description: The place.}
      - {name: measure, description: What is measured.}
      - {name: unit, description: Its unit.}
      - {name: value, description: Its value.}

  - name: int_places__attendance
    description: One row per place and share of a label, or attendance in a part of the week.
    columns:
      - {name: place_id, description: The place.}
      - {name: measure, description: What is measured.}
      - {name: unit, description: Its unit.}
      - {name: value, description: Its value.}

  - name: int_places__findings
    description: One row per headline result across the lenses.
    columns:
      - {name: position, description: Reading order.}
      - {name: finding, description: A plain sentence.}

  - name: int_places__quality
    description: One row per thing that the profiles leave out.
    columns:
      - {name: source, description: The lens concerned.}
      - {name: problem, description: "What was found, and what was done."}
      - {name: rows, description: How many it concerns.}
      - {name: example, description: One of them.}
