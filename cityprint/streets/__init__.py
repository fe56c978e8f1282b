"""The streets lens."""
