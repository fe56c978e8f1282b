{{ quality_finding("'streets'", 'none', 'range(0)') }}
