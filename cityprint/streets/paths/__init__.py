"""Exact all-pairs shortest-path metrics of a street graph."""

from cityprint.streets.paths.metrics import PathMetrics, path_metrics

__all__ = ["PathMetrics", "path_metrics"]
