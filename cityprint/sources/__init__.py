"""Reading users' files: the one place that knows formats, headers, numbers, dates and CRSs."""
