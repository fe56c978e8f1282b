exposures:
  - name: app
    label: The cityprint app
    type: application
    description: The Streamlit app that `cityprint app` serves.
    url: http://localhost:8501
    owner: {name: cityprint}
    depends_on:
      - ref('attendance_periods')
      - ref('attendance_zone_shapes')
      - ref('compare_places')
      - ref('data_quality')
      - ref('direct_trains')
      - ref('findings')
      - ref('image_types')
      - ref('images')
      - ref('lens_agreement')
      - ref('place_profiles')
      - ref('places')
      - ref('rail_communities')
      - ref('rail_community_profiles')
      - ref('rail_distributions')
      - ref('rail_growth_curves')
      - ref('rail_growth_fits')
      - ref('rail_links')
      - ref('rail_missing_links')
      - ref('rail_networks')
      - ref('rail_partitions')
      - ref('rail_segments')
      - ref('rail_spectrum')
      - ref('rail_stations')
      - ref('similar_places')
      - ref('similar_to')
      - ref('street_cities')
      - ref('street_nodes')
      - ref('study')
