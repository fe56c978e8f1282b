"""The rail lens."""
