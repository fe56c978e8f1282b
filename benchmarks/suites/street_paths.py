"""Street path metrics.

cityprint gives distance sums, eccentricities, and node and edge betweenness. igraph gives node
betweenness alone. Both start from the edge list of each city's core, on one thread.
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.harness import DATA, STUDIES, Row, measure, measure_build
from benchmarks.peers import igraph_paths
from benchmarks.peers.igraph_paths import Core
from cityprint import budget

JOB = "Path metrics"
MALTA = DATA / "streets/malta-2018/malta-latest.osm.pbf"
ONE_STREET = (2, [0, 1], [1, 0], [1, 1])


def _ours(cores: list[Core], threads: int) -> Callable[[], Any]:
    from cityprint.streets.paths import path_metrics

    path_metrics(*ONE_STREET)
    return lambda: [path_metrics(*core, threads=threads) for core in cores]


def _first_call(cache: str) -> Callable[[], Any]:
    os.environ["NUMBA_CACHE_DIR"] = cache
    return lambda: _ours([], 1)


def _built(study: Path, scratch: Path) -> Path:
    db = scratch / f"{study.stem}.duckdb"
    measure_build(study, db, "--select", "+street_nodes +street_edges")
    return db


def _compared(name: str, db: Path, target: float, repeats: int = 1) -> Row:
    cores = igraph_paths.cores(db)
    size = f"{name}, {sum(core.node_count for core in cores):,} nodes"
    ours = measure(_ours, cores * repeats, 1)
    peer = igraph_paths.cost(cores * repeats)
    note = f"Both sides do it {repeats} times" if repeats > 1 else ""
    return Row(JOB, size, ours, igraph_paths.NAME, peer, "cpu_s", target, note)


def run(scratch: Path) -> Iterator[Row]:
    whole_malta = scratch / "whole-malta.yml"
    whole_malta.write_text(yaml.safe_dump({"name": "Malta", "streets": {"osm": str(MALTA)}}))
    porto = _built(STUDIES / "porto.yml", scratch)
    councils = _built(STUDIES / "malta.yml", scratch)
    yield _compared("Malta's 68 councils", councils, target=20, repeats=10)
    yield _compared("Malta", _built(whole_malta, scratch), target=100)
    yield _compared("Porto", porto, target=100)
    threads = budget.threads()
    yield Row(JOB, f"Porto, {threads} threads", measure(_ours, igraph_paths.cores(porto), threads))

    cache = tempfile.mkdtemp(dir=scratch)
    yield Row("Compiling the kernels", "Once per installation", measure(_first_call, cache))
    yield Row("Importing and loading them", "Once per process", measure(_first_call, cache))
