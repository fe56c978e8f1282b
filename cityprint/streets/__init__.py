"""The streets lens, and its way in from and out to networkx."""

from importlib import import_module
from typing import Any

__all__ = ["city_graph", "graph_metrics"]


def __getattr__(name: str) -> Any:
    # Every build imports this package, so numpy and networkx wait until they are asked for.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("cityprint.streets.exchange"), name)
