"""An extract's simplified drive graph, by pyrosm."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

ENGINES = ("out_of_core", "in_memory")


def drive_graph(engine: str, extract: Path, result: Path) -> Callable[[], Any]:
    """A job for `measure`, which writes the graph's length in metres to `result`."""
    import pyrosm

    pyrosm.OSM.clear_cache(str(extract))

    def job() -> None:
        osm = pyrosm.OSM(str(extract), engine=engine, progress=False)
        network = osm.get_network("driving", nodes=True)
        graph = osm.to_graph(*network, retain_all=True, progress=False)
        result.write_text(str(sum(graph.es["length"])))

    return job
