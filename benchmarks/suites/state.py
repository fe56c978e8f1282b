"""A state.

The peer is charged only for pyrosm's graph and igraph's searches, both scaled up from samples, and
is credited with a perfect spread over the cores. Each stage is a process of plain dbt, whose start
counts towards its memory but not its time.
"""

import json
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks.harness import BIN, Cost, Row, measure, measure_build, measure_command
from benchmarks.interfaces import dbt_build, other_interfaces
from benchmarks.peers import igraph_paths, pyrosm_streets
from benchmarks.state_extract import state_extract
from cityprint import budget
from cityprint.warehouse.connection import reading

BUILD = "`cityprint build`"
MOST_GROWTH = 12
SOURCES = 30

# Each stage's selector; what earlier stages built is excluded.
STAGES = {
    "Filtering, splitting and joining ways": "+int_streets__junctions",
    "Boundaries and cropping": "+int_streets__city_edges",
    "Metrics, which are all-pairs": "+int_streets__measures",
    "Node and edge marts": "+street_nodes +street_edges",
    "Projections, clusters and the rest": "+tag:streets",
}


def _study(file: Path, share: float, **settings: object) -> Path:
    streets = {"osm": str(state_extract(share)), "cities": {"admin_level": 8}}
    file.write_text(yaml.safe_dump({"streets": streets | settings}), encoding="utf-8")
    return file


def _size(db: Path) -> str:
    with reading(db) as con:
        query = "select count(*), sum(node_count), max(node_count) from marts.street_features"
        return "{} towns, {:,} nodes, the largest {:,}".format(*con.sql(query).fetchall()[0])


def _peer(db: Path) -> Cost:
    tenth, result = state_extract(0.1), db.with_name("metres.txt")
    graph = measure(pyrosm_streets.drive_graph, "in_memory", tenth, result).scaled(10)
    searches = igraph_paths.cost(igraph_paths.cores(db), igraph_paths.classic_paths, SOURCES)
    return (graph + searches).scaled(1 / budget.threads())


def _stages(study: Path) -> Iterator[tuple[str, Cost]]:
    folder, done = study.with_suffix(""), list[str]()
    folder.mkdir()
    with chdir(folder):
        yield "Loading", measure_command([BIN / "cityprint", "load", study])
        for stage, selector in STAGES.items():
            cost = dbt_build("--select", selector, "--exclude", " ".join(done) or "tag:rail")
            results = json.loads(Path("target/run_results.json").read_bytes())["results"]
            yield stage, replace(cost, clock_s=sum(node["execution_time"] for node in results))
            done.append(selector)


def _growth(tenth: Path, whole: Path) -> Iterator[Row]:
    for (stage, small), (_, large) in zip(list(_stages(tenth)), _stages(whole), strict=True):
        time, memory = large.clock_s / small.clock_s, large.peak_gb / small.peak_gb
        note = f"{time:.1f}× the time and {memory:.1f}× the memory of a tenth"
        is_missed = max(time, memory) > MOST_GROWTH and "all-pairs" not in stage
        yield Row(stage, "The state", large, note=note + (", **missed**" if is_missed else ""))


def run(scratch: Path) -> Iterator[Row]:
    tenth, whole = _study(scratch / "tenth.yml", 0.1), _study(scratch / "whole.yml", 1)
    db = scratch / "tenth.duckdb"
    cost = measure_build(tenth, db)
    yield Row(BUILD, _size(db), cost)
    yield from other_interfaces("streets", _size(db), tenth, db)

    db, name = scratch / "whole.duckdb", "The state"
    first = measure_build(whole, db)
    note = f"the warehouse is {db.stat().st_size / 1e9:.1f} GB"
    yield Row(BUILD, _size(db), first, "pyrosm and igraph", _peer(db), target=50, note=note)
    yield Row("Unchanged rebuild", name, measure_build(whole, db), "first build", first, target=10)
    changed = measure_build(_study(scratch / "changed.yml", 1, k=5), db)
    yield Row("Rebuild with another `k`", name, changed, "first build", first, target=5)
    yield from other_interfaces("streets", name, whole, db)
    bounded = measure_build(whole, scratch / "bounded.duckdb", "--memory", "1GB")
    yield Row("`cityprint build --memory 1GB`", name, bounded)
    yield from _growth(tenth, whole)
