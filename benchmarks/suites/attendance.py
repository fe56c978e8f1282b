"""Attendance.

The counts are generated: 50 weeks of hourly rows in order of time, text ids, two periods, and a
few repeated and negative readings. Neither side of the comparison is charged for its imports.
cityprint's time includes hashing the input, running dbt and its tests, and writing every reading
to the warehouse; pandas writes nothing.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from benchmarks.harness import STUDIES, Row, measure, measure_build
from benchmarks.interfaces import every_interface
from benchmarks.peers.pandas_signatures import signatures
from cityprint.build import build
from cityprint.warehouse.connection import reading

TARGET = 3
WEEKS = 50
ZONES = 11_905
USUAL_ZONES = ZONES // 10
PERIODS = {"first": ["2024-01-01", "2024-06-23"], "second": ["2024-06-24", "2024-12-15"]}


def _week_of_counts(zones: int, week: int) -> pa.Table:
    """Each zone peaks at one of eight hours."""
    rng = np.random.default_rng(week)
    rows = np.arange(zones * 168)
    hour, zone = np.divmod(np.append(rows, rows[::100_003]), zones)
    shapes = 200 + 150 * np.cos((np.arange(168)[:, None] - 3 * np.arange(8)) * np.pi / 12)
    counts = shapes.astype(np.int32)[hour, zone % 8] + rng.integers(200, size=len(zone), dtype="i4")
    counts[rng.integers(len(counts))] = -1
    ids = pa.array([f"zone-{number}" for number in range(zones)])
    times = np.datetime64("2024-01-01", "us") + (168 * week + hour) * np.timedelta64(1, "h")
    return pa.table({"zone": ids.take(zone), "time": times, "count": counts})


def _study(folder: Path, zones: int) -> Path:
    folder.mkdir()
    with pq.ParquetWriter(folder / "counts.parquet", _week_of_counts(1, 0).schema) as file:
        for week in range(WEEKS):
            file.write_table(_week_of_counts(zones, week))
    study = {"attendance": {"counts": "counts.parquet", "periods": PERIODS}}
    (folder / "cityprint.yml").write_text(yaml.safe_dump(study), encoding="utf-8")
    return folder / "cityprint.yml"


def _to_signatures(study: Path, warm_up: Path) -> Callable[[], Any]:
    build(warm_up, warm_up.with_name("signatures.duckdb"), "+attendance_signatures")
    return lambda: build(study, study.with_name("signatures.duckdb"), "+attendance_signatures")


def _pandas(study: Path) -> Callable[[], Any]:
    return lambda: signatures(study.with_name("counts.parquet"), PERIODS)


def _check_agreement(study: Path, db: Path) -> None:
    expected = _pandas(study)().astype({"zone": str})
    with reading(db) as con:
        con.register("expected", expected)
        ((agreeing, rows),) = con.execute("""
            select count_if(abs(ours.z - expected.z) < 1e-9), count(*)
            from marts.attendance_signatures as ours
            full join expected on (zone_id, ours.period, ours.slot)
                = (zone, expected.period, expected.slot)""").fetchall()
    if agreeing != rows:
        raise AssertionError(f"{rows - agreeing} z-scores differ from pandas'")


def _size(zones: int) -> str:
    return f"{round(zones * WEEKS * 168 / 1e6, 1):g} million Parquet rows, {zones:,} zones"


def run(scratch: Path) -> Iterator[Row]:
    small, usual, large = (_study(scratch / str(n), n) for n in (12, USUAL_ZONES, ZONES))
    yield from every_interface("attendance", _size(12), small, scratch / "small.duckdb")
    seoul = measure_build(STUDIES / "seoul.yml", scratch / "seoul.duckdb")
    yield Row("`cityprint build`", "Seoul: 356,160 rows, 424 polygons", seoul)
    yield from every_interface("attendance", _size(USUAL_ZONES), usual, scratch / "usual.duckdb")
    _check_agreement(usual, scratch / "usual.duckdb")

    ours, peer = measure(_to_signatures, large, small), measure(_pandas, large)
    note = f"pandas takes {peer.peak_gb:.0f} GB; on a tenth, the z-scores agree to 1e-9"
    yield Row("Counts to signatures", _size(ZONES), ours, "pandas", peer, target=TARGET, note=note)
    yield from every_interface("attendance", _size(ZONES), large, scratch / "large.duckdb")
