"""Rail.

The lens's computation is the loading and every model, run without dbt around them. Each side
saves its results, and the suite stops if they differ.
"""

import json
import pickle
import runpy
from collections.abc import Callable, Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import duckdb
import numpy as np
import yaml
from numpy.testing import assert_allclose

from benchmarks.harness import BIN, DATA, STUDIES, Row, measure, measure_build, measure_command
from benchmarks.interfaces import every_interface, other_interfaces
from benchmarks.peers import rail_script
from cityprint.locations import PROJECT
from cityprint.rail import load
from cityprint.rail.graph import components
from cityprint.rail.structure import path_figures
from cityprint.study.schema import read_study
from cityprint.warehouse.connection import connect, reading
from cityprint.warehouse.raw import Raw

INDIA = "India 2017: 8,148 stations"
TIMETABLE = DATA / "rail/india-2017/Train_details_22122017.csv.gz"
STATIONS = DATA / "rail/india-stations/stations.json"
SCRIPT = "pandas, scipy and igraph"

# Lines of 25 stops slant across a grid of 150 by 150 stations. One trip in ten skips a few.
FEED = {
    "stops": """select i as stop_id, 45 + i // 150 / 20 as stop_lat, 5 + i % 150 / 14 as stop_lon
        from range(22500) t(i)""",
    "routes": "select i as route_id, 2 as route_type from range(4000) t(i)",
    "trips": """select 'trip-' || i as trip_id, i % 4000 as route_id, 'daily' as service_id
        from range({trips}) t(i)""",
    "calendar_dates": "select 'daily' as service_id, 20260311 as date, 1 as exception_type",
    "stop_times": """
        select
            'trip-' || i as trip_id, '08:00:00' as arrival_time, '08:00:00' as departure_time,
            n as stop_sequence, if(hash(i) % 10 = 0 and hash(i, n) % 8 = 0, 1, 0) as pickup_type,
            pickup_type as drop_off_type,
            (hash(i % 4000) % 22500 + n * [1, 149, 150, 151][i % 4 + 1]) % 22500 as stop_id
        from range({trips}) t(i), range(25) s(n)""",
}


def _saving(job: Callable[[], Any], file: Path) -> Callable[[], Any]:
    return lambda: file.write_bytes(pickle.dumps(job()))


def _our_paths(file: Path) -> Callable[[], Any]:
    _, stops, _ = rail_script.read_calls(TIMETABLE)
    giant = np.flatnonzero(components((stops.T @ stops).tocsr()) == 0)
    path_figures(stops, giant[:1])
    return _saving(lambda: path_figures(stops, giant), file)


def _igraph_paths(file: Path) -> Callable[[], Any]:
    _, graph = rail_script.project(rail_script.read_calls(TIMETABLE)[1])
    giant = graph.connected_components().giant()
    return _saving(lambda: rail_script.path_figures(giant), file)


def _script(file: Path) -> Callable[[], Any]:
    return _saving(lambda: rail_script.analyse(TIMETABLE, STATIONS), file)


def _our_lens(study: Path, db: Path, manifest: Path) -> Callable[[], Any]:
    nodes = json.loads(manifest.read_bytes())["nodes"]
    order = TopologicalSorter({k: n["depends_on"].get("nodes", []) for k, n in nodes.items()})
    models = [
        node
        for node in map(nodes.get, order.static_order())
        if node and "rail" in node["tags"] and node["config"]["materialized"] == "table"
    ]
    con = connect(db)
    dbt = SimpleNamespace(
        ref=lambda name: con.table(f"intermediate.{name}"),
        source=lambda _, name: con.table(f"raw.{name}"),
    )

    def compute() -> None:
        for step in load.steps(read_study(study).rail or {}):
            with Raw.session(con) as raw:
                for table in step.tables:
                    raw.rows(f"delete from raw.{table}")
                step.run(raw)
        for node in models:
            query = node.get("compiled_code")
            if node["language"] == "python":
                model = runpy.run_path(str(PROJECT / node["original_file_path"]))["model"]
                con.register("result", model(dbt, con))
                query = "from result"
            con.execute(f"create or replace table {node['relation_name']} as {query}")

    compute()  # loads the compiled kernels
    return compute


def _check_lens(db: Path, theirs: dict[str, Any]) -> None:
    with reading(db) as con:

        def ours(columns: str, rest: str) -> Any:
            return np.ravel(con.sql(f"select {columns} from marts.rail_{rest}").fetchall())

        figures = ours("mean_path, diameter, weighted_clustering, gamma, clustering", "networks")
        assert_allclose(figures, [*theirs["figures"], theirs["clustering"]])
        for method, scores in theirs["modularity"].items():
            found = ours("modularity", f"partitions where method = '{method}' order by level")
            if method == "louvain":  # which depends on a random order
                assert_allclose(found[0], scores[0], atol=0.01)
            else:
                assert_allclose(found, scores)
        assert_allclose(ours("eigenvalue", "spectrum order by rank"), theirs["spectrum"].eigenvalue)
        expected = ours("expected_trains", "missing_links order by rank")
        assert_allclose(expected, theirs["gaps"].expected_trains)


def _study(folder: Path, network: dict[str, Any]) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "cityprint.yml").write_text(yaml.safe_dump({"rail": {"network": network}}))
    return folder / "cityprint.yml"


def _paths(scratch: Path) -> Row:
    files = scratch / "ours.pickle", scratch / "igraph.pickle"
    ours, peer = measure(_our_paths, files[0]), measure(_igraph_paths, files[1])
    assert_allclose(*(pickle.loads(file.read_bytes()) for file in files))
    return Row("Mean path and diameter", INDIA, ours, "igraph", peer, "cpu_s", target=20)


def _lens(scratch: Path) -> Iterator[Row]:
    text = (STUDIES / "railways.yml").read_text().replace("../data", str(DATA))
    study = _study(scratch, yaml.safe_load(text)["rail"]["india_2017"])
    db, target, results = scratch / "cityprint.duckdb", scratch / "target", scratch / "peer.pickle"
    whole = measure_build(study, db)
    folders = [f"--{name}-dir={PROJECT}" for name in ("project", "profiles")]
    folders += [f"--{name}-path={target}" for name in ("target", "log")]
    measure_command([BIN / "dbt", "compile", "--select=tag:rail", *folders], CITYPRINT_DB=str(db))
    ours, peer = measure(_our_lens, study, db, target / "manifest.json"), measure(_script, results)
    _check_lens(db, pickle.loads(results.read_bytes()))
    yield Row("The lens's computation", INDIA, ours, SCRIPT, peer, target=3)
    yield Row("`cityprint build`", INDIA, whole, SCRIPT, peer, note="with start-up and dbt's tests")
    yield from other_interfaces("rail", INDIA, study, db)


def _generated(folder: Path, stop_times: int) -> Iterator[Row]:
    study = _study(folder, {"gtfs": "."})
    with duckdb.connect() as con:
        for name, query in FEED.items():
            con.sql(query.format(trips=stop_times // 25)).write_csv(str(folder / f"{name}.txt"))
    name = f"{stop_times:,} stop times, 22,500 stations"
    yield from every_interface("rail", name, study, folder.with_suffix(".duckdb"))


def run(scratch: Path) -> Iterator[Row]:
    small = _study(scratch / "bart", {"gtfs": str(DATA / "rail/bart/bart.zip")})
    yield from every_interface("rail", "BART: 46 stations", small, scratch / "bart.duckdb")
    yield _paths(scratch)
    yield from _lens(scratch)
    yield from _generated(scratch / "feed", 10_000_000)
