"""The imagery lens."""
