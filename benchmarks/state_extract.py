"""A state-sized extract, made of turned, scaled and shifted pieces of Porto and Malta.

The 645 towns are sized by the populations of São Paulo's municipalities. Each lies in one cell of
a grid, whose jagged sides are shared boundary ways. Buildings bring the nodes up to twenty a
junction, as in Malta's extract. Ids come in short runs from all over the state, as real ones do.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import numpy as np
import osmium
import pandas as pd

from benchmarks.harness import DATA
from cityprint import fingerprints
from cityprint.locations import cache_folder

SOURCES = ("porto/porto_portugal.osm.pbf", "malta-2018/malta-latest.osm.pbf")
LARGEST_JUNCTIONS = 176_000
SIZE_EXPONENT = 0.76
NODES_PER_JUNCTION = 20
VERTICES_PER_SIDE = 500

_SQL = Path(__file__).with_suffix(".sql")
_COLUMNS = 26


def state_extract(share: float = 1) -> Path:
    """With `share`, every town and boundary is that much smaller. Made once, and cached."""
    version = fingerprints.of_values(share, *map(fingerprints.of_path, (Path(__file__), _SQL)))
    extract = cache_folder("benchmarks") / f"state-{version[:12]}.osm.pbf"
    if not extract.exists():
        with TemporaryDirectory(dir=extract.parent) as scratch:
            _write(share, Path(scratch)).rename(extract)
    return extract


def _write(share: float, scratch: Path) -> Path:
    """Through OPL, OpenStreetMap's text format of one object a line, which SQL reads and writes."""
    lines = [str(scratch / f"{number}.opl") for number in range(len(SOURCES))]
    for source, copy in zip(SOURCES, lines, strict=True):
        _convert(DATA / "streets" / source, copy, "opl")
    with duckdb.connect(scratch / "state.duckdb") as con:
        con.execute("set enable_progress_bar = false")
        con.register("pieces", _pieces(share))
        variables = {
            "sources": lines,
            "columns": _COLUMNS,
            "vertices": round(VERTICES_PER_SIDE * share),
            "nodes_per_junction": NODES_PER_JUNCTION,
        }
        for name, value in variables.items():
            con.execute(f"set variable {name} = ?", [value])
        con.execute(_SQL.read_text(encoding="utf-8"))
        con.execute(
            "copy (select line from objects order by kind, id) to ? (quote '', header false)",
            [str(scratch / "state.opl")],
        )
    _convert(scratch / "state.opl", scratch / "state.osm.pbf", "pbf")
    return scratch / "state.osm.pbf"


def _convert(source: Path, target: Path | str, kind: str) -> None:
    with osmium.SimpleWriter(osmium.io.File(target, f"{kind},add_metadata=false")) as writer:
        osmium.apply(osmium.io.Reader(source), writer)


def _pieces(share: float) -> pd.DataFrame:
    """One piece a town, but four for the largest, which is larger than either source."""
    rng = np.random.default_rng(0)
    census = pd.read_csv(DATA / "streets/sao-paulo-ibge/populacao-por-municipio-2020.csv")
    people = census.query("state == 'SP'")["estimated_population"].to_numpy()
    is_largest = people == people.max()
    town = np.repeat(np.arange(len(people)), np.where(is_largest, 4, 1))
    junctions = LARGEST_JUNCTIONS * (people / people.max()) ** SIZE_EXPONENT
    junctions = (junctions / np.where(is_largest, 4, 1))[town]
    return pd.DataFrame(
        {
            "piece": np.arange(len(town)),
            "town": town,
            "population": people[town],
            "quarter": np.where(is_largest[town], np.arange(len(town)) % 4, -1),
            "junctions": np.ceil(share * junctions).astype(int),
            "source": (junctions < 10_000) * rng.integers(len(SOURCES), size=len(town)),
            "centre": rng.random(len(town)),
            "angle": rng.uniform(0, 2 * np.pi, len(town)),
            "scale": rng.uniform(0.8, 1.2, len(town)),
        }
    )
