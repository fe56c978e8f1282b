"""Exact all-pairs shortest-path metrics of a street graph, without a search from every node.

In the order of the work (docs/methods/all-pairs.md explains the whole):

- `elimination` ranks the nodes and arranges them in a tree;
- `shortcuts` and `hierarchy` give the tree's links lengths and path counts;
- `sweep` carries a batch of sources up and down the tree, and their flows back;
- `merging` lets sources that enter a subtree alike share their work inside it;
- `metrics` runs the batches and adds them up.
"""

from cityprint.streets.paths.metrics import PathMetrics, path_metrics

__all__ = ["PathMetrics", "path_metrics"]
