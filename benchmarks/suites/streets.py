"""Streets.

"Extract to graph" is the loader and the SQL of the graph's models, up to the junctions and edges of
the simplified, directed drive network, with their shapes. No side is charged for saving its graph
to disk, or for imports: each run is a new process that first builds the sample's graph. The sides
take turns, and each one's best run counts. OSMnx reads only XML, so pyosmium writes the roads for
it. pyrosm's time is that of the faster of its two engines. The builds are whole commands, dbt's
start included.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.harness import (
    BIN,
    DATA,
    STUDIES,
    Row,
    fastest,
    measure,
    measure_build,
    measure_command,
)
from benchmarks.interfaces import every_interface, other_interfaces
from benchmarks.peers import igraph_paths, pyrosm_streets
from cityprint.locations import PROJECT
from cityprint.sample import sample_study
from cityprint.sample.streets import EXTRACT
from cityprint.sources.source import Source
from cityprint.streets import extracts
from cityprint.warehouse.connection import connect_draft, reading
from cityprint.warehouse.raw import Raw

BUILD = "`cityprint build`"
MALTA = DATA / "streets/malta-2018/malta-latest.osm.pbf"
PORTO = DATA / "streets/porto/porto_portugal.osm.pbf"
MONACO = DATA / "streets/monaco/monaco.osm.pbf"
ROUNDS = 5
GRAPH_MODELS = ("int_streets__edges", "int_streets__junctions")

Job = Callable[[], Any]


def _compiled(db: Path, scratch: Path) -> dict[str, str]:
    target = scratch / "target"
    folders = ["--project-dir", PROJECT, "--profiles-dir", PROJECT]
    outputs = ["--target-path", target, "--log-path", target]
    command = [BIN / "dbt", "compile", "--select", *GRAPH_MODELS, *folders, *outputs]
    measure_command([str(part) for part in command], CITYPRINT_DB=str(db))
    return {
        name: next(target.glob(f"compiled/**/{name}.sql")).read_text(encoding="utf-8")
        for name in GRAPH_MODELS
    }


def _ours(db: Path, models: dict[str, str], extract: Path, result: Path) -> Job:
    con = connect_draft(db)
    con.execute("".join(f"truncate raw.{table};" for table in extracts.TABLES) + "checkpoint")

    def job() -> None:
        with Raw.session(con) as raw:
            extracts.load(Source(path=(str(extract),)), raw)
        for name, query in models.items():
            con.execute(f"create or replace table intermediate.{name} as {query}")
        total = con.sql("select sum(length_cm) / 100 from intermediate.int_streets__edges")
        result.write_text(str(total.fetchall()[0][0]))

    return job


def _osmnx(extract: Path, result: Path) -> Job:
    from benchmarks.peers.osmnx_streets import drive_graph, roads_as_xml

    xml = result.with_suffix(".osm")

    def job() -> None:
        roads_as_xml(extract, xml)
        result.write_text(str(drive_graph(xml).size("length")))

    return job


def _warmed_up(prepare: Callable[[Path, Path], Job], extract: Path, result: Path) -> Job:
    prepare(sample_study().parent / EXTRACT, result)()
    return prepare(extract, result)


def _graphs(name: str, extract: Path, db: Path, models: dict[str, str]) -> Iterator[Row]:
    sides = [
        ("ours", partial(_ours, db, models)),
        *(("pyrosm", partial(pyrosm_streets.drive_graph, e)) for e in pyrosm_streets.ENGINES),
        ("OSMnx", partial(_osmnx)),
    ]
    costs, metres, result = defaultdict(list), {}, db.with_name("metres.txt")
    for side, prepare in sides * ROUNDS:
        costs[side].append(measure(_warmed_up, prepare, extract, result))
        metres[side] = float(result.read_text())
    ours = fastest(costs["ours"])
    for peer, target in (("pyrosm", 5), ("OSMnx", 25)):
        gap = abs(metres[peer] / metres["ours"] - 1)
        assert gap < 0.02, f"{peer}'s graph of {name} differs in length by {gap:.1%}"
        note, theirs = f"lengths agree to {gap:.2%}", fastest(costs[peer])
        yield Row("Extract to graph", name, ours, peer, theirs, target=target, note=note)


def _malta(db: Path) -> Row:
    ours = measure_build(STUDIES / "malta.yml", db)
    out = db.with_name("councils.csv")
    script = [sys.executable, "-m", "benchmarks.peers.osmnx_streets", str(MALTA), str(out)]
    peer = measure_command([*script, "7", "8"])
    theirs = pd.read_csv(out, dtype={"city_id": str}, index_col="city_id")
    with reading(db) as con:
        found = con.sql("from marts.street_features").df().set_index("city_id")
    agree = np.isclose(found.loc[theirs.index, theirs.columns], theirs, rtol=0.02, atol=0.005)
    assert agree.sum(axis=0).min() >= 60, "The two sides' metrics differ."
    note = f"{agree.sum():,} of {agree.size:,} values agree within 2%"
    return Row(BUILD, "Malta, 68 councils", ours, "OSMnx and networkx", peer, target=2, note=note)


def run(scratch: Path) -> Iterator[Row]:
    monaco = scratch / "monaco.yml"
    monaco.write_text(f"name: Monaco\nstreets: {{osm: '{MONACO}', cities: {{admin_level: 10}}}}")
    yield from every_interface("streets", "Monaco, 9 wards", monaco, scratch / "monaco.duckdb")

    malta, porto = scratch / "cityprint.duckdb", scratch / "porto.duckdb"
    yield _malta(malta)
    yield from other_interfaces("streets", "Malta, 68 councils", STUDIES / "malta.yml", malta)
    ours = measure_build(STUDIES / "porto.yml", porto)
    peer = igraph_paths.cost(igraph_paths.cores(porto))
    yield Row(BUILD, "Porto as one city", ours, igraph_paths.NAME, peer, target=20)

    models = _compiled(malta, scratch)
    yield from _graphs("Malta", MALTA, malta, models)
    yield from _graphs("Porto", PORTO, malta, models)
