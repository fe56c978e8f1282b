"""The sample, start-up and the app."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import BIN, STUDIES, Cost, Row, fastest, measure_build, measure_command
from benchmarks.interfaces import first_draws, plain_dbt
from cityprint.sample import sample_study

_REAL_STUDIES = {
    "streets": ("Porto", "porto.yml", ""),
    "rail": ("India 2017", "railways.yml", "?network=india_2017"),
    "imagery": ("World streetscapes", "world-streetscapes.yml", ""),
    "attendance": ("Seoul", "seoul.yml", ""),
}


def _best_of_ten(*command: str | Path) -> Cost:
    return fastest(measure_command(command) for _ in range(10))


def run(scratch: Path) -> Iterator[Row]:
    bare = _best_of_ten(sys.executable, "-c", "import duckdb")
    ours = _best_of_ten(BIN / "cityprint", "--help")
    yield Row("`cityprint --help`", "", ours, "`import duckdb`", bare, target=0.5)

    db, name = scratch / "sample.duckdb", "The sample"
    command: list[str | Path] = [BIN / "cityprint", "build", "--sample", "--db", db]
    cold = measure_command(command, CITYPRINT_CACHE=str(scratch / "cache"))
    note = "draws the sample, compiles kernels, parses the project"
    yield Row("`cityprint build`, the first ever", name, cold, note=note)
    db.unlink()
    first = measure_command(command)
    yield Row("`cityprint build`", name, first)
    yield Row("Unchanged rebuild", name, measure_command(command), "first build", first, target=10)
    yield Row("`load`, then plain dbt", name, plain_dbt(sample_study()))
    similar = measure_command([BIN / "cityprint", "sql", "from similar_to('Elmby')", "--db", db])
    yield Row("`cityprint sql`, `similar_to`", name, similar)

    for lens, (name, study, address) in _REAL_STUDIES.items():
        real = scratch / f"{lens}.duckdb"
        measure_build(STUDIES / study, real)
        pages = ["overview", "places", lens]
        on_sample = list(first_draws(db, pages))
        on_real = list(first_draws(real, [*pages[:-1], lens + address]))
        for page, (base, _), (cost, megabytes) in zip(pages, on_sample, on_real, strict=True):
            job, note = f"{page.title()} page, first draw", f"sends {megabytes:.1f} MB"
            yield Row(job, name, cost, "on the sample", base, target=0.33, note=note)
