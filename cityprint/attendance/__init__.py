"""The attendance lens."""
