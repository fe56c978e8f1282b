{{ quality_finding("'rail'", 'none', 'range(0)') }}
