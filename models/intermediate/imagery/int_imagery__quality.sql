{{ quality_finding("'imagery'", 'none', 'range(0)') }}
