"""Places: the lenses side by side."""
