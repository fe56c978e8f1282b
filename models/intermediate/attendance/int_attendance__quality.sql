{{ quality_finding("'attendance'", 'none', 'range(0)') }}
