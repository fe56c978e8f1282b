"""What a built study costs through the other interfaces: plain dbt, SQL and the app."""

import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness import BIN, Cost, Row, measure_build, measure_command
from cityprint.locations import PROJECT, cache_folder
from tests.python.app.browser import Visitor, chromium, served

_QUERIES = {
    "streets": "select city_id, arg_max(name, betweenness) from marts.street_edges group by 1",
    "rail": "select network, station_a, sum(trains) from marts.rail_links group by all",
    "imagery": "select cluster, count(*) from visual_types(k := 10) group by 1",
    "attendance": "select period, slot, avg(z) from marts.attendance_signatures group by all",
}

_HAS_EVERY_PICTURE = """[...document.querySelectorAll(
    '[data-testid=stDeckGlJsonChart], [data-testid=stVegaLiteChart]'
)].every(chart => chart.querySelector('canvas, svg'))"""
_UNTIL_IDLE = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await new Promise(done => requestIdleCallback(done));
}"""


def every_interface(lens: str, name: str, study: Path, db: Path) -> Iterator[Row]:
    yield Row("`cityprint build`", name, measure_build(study, db))
    yield from other_interfaces(lens, name, study, db)


def other_interfaces(lens: str, name: str, study: Path, db: Path) -> Iterator[Row]:
    yield Row("`load`, then plain dbt", name, plain_dbt(study, "--select", f"+tag:{lens}"))
    query = measure_command([BIN / "cityprint", "sql", _QUERIES[lens], "--db", db])
    yield Row("`cityprint sql`, a full scan", name, query)
    ((cost, megabytes),) = first_draws(db, [lens])
    yield Row("The page's first draw", name, cost, note=f"sends {megabytes:.1f} MB")


def plain_dbt(study: Path, *options: str) -> Cost:
    with TemporaryDirectory() as folder, chdir(folder):
        return measure_command([BIN / "cityprint", "load", study]) + dbt_build(*options)


def dbt_build(*options: str) -> Cost:
    """In the current folder, with the project parsed, and without the unit tests of the code."""
    paths = [f"--{name}-dir={PROJECT}" for name in ("project", "profiles")]
    paths += [f"--{name}-path={Path('target').resolve()}" for name in ("target", "log")]
    if not Path("target").exists():
        shutil.copytree(cache_folder("benchmarks/target"), "target")
        measure_command([BIN / "dbt", "parse", *paths])
        shutil.copy("target/partial_parse.msgpack", cache_folder("benchmarks/target"))
    only_data = "--exclude-resource-type=unit_test"
    return measure_command([BIN / "dbt", "build", *options, only_data, *paths])


def first_draws(db: Path, pages: Sequence[str]) -> Iterator[tuple[Cost, float]]:
    """For each page, the time until Chromium has drawn it, and the megabytes of data sent.

    The server and the tab have shown another page before, so neither is starting up; no query
    of the page is cached.
    """
    sent: list[int] = []
    with served(db, stderr=DEVNULL) as address, chromium() as browser:
        (server,) = (p for p in psutil.Process().children() if "streamlit" in p.cmdline())
        visitor = Visitor(browser, address)
        visitor.page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda data: sent.append(len(data)))
        )
        visitor.page.on(
            "response", lambda got: sent.append(len(got.body()) if "/media/" in got.url else 0)
        )
        visitor.open("places" if pages[0] == "overview" else "")
        for page in pages:
            sent.clear()
            clock, cpu = time.perf_counter(), server.cpu_times().user
            visitor.open("" if page == "overview" else page)
            visitor.page.wait_for_function(_HAS_EVERY_PICTURE)
            visitor.page.evaluate(_UNTIL_IDLE)
            elapsed, used = time.perf_counter() - clock, server.cpu_times().user - cpu
            yield Cost(elapsed, used, server.memory_info().rss / 1e9), sum(sent) / 1e6
