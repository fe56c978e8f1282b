"""Exact hierarchical clustering, with scipy's linkage matrix as the result."""

from cityprint.hierarchy.linkage import upgma, ward
from cityprint.hierarchy.tree import cut, leaf_order

__all__ = ["cut", "leaf_order", "upgma", "ward"]
