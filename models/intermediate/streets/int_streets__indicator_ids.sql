{{ matched_ids(
    ref('int_streets__boundaries'), 'city_id', '`streets.cities`',
    source('streets', 'street_indicator_values'), 'id', '`streets.indicators`'
) }}
