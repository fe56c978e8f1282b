"""Which places are alike, and why."""
