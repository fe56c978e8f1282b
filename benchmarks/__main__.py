"""Print the tables of docs/performance.md."""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

from benchmarks import suites
from benchmarks.harness import Cost, Row, measure_build
from cityprint.sample import sample_study

HEADER = """\
| Job | Input | cityprint | Peak memory | Peer | Peer's time | Ratio | Target | Note |
| --- | --- | --: | --: | --- | --: | --: | --: | --- |"""


def _seconds(cost: Cost, measure: str) -> str:
    value = getattr(cost, measure)
    text = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return text + (" CPU s" if measure == "cpu_s" else " s") + ("\\*" if cost.is_scaled else "")


def _line(row: Row) -> str:
    peer = ["", "", "", ""]
    if row.peer:
        ratio = getattr(row.peer, row.measure) / getattr(row.ours, row.measure)
        target = f"{row.target:g}×" if row.target else ""
        if row.target and ratio < row.target:
            target += ", **missed**"
        shown = f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.2g}×"
        peer = [row.peer_name or "", _seconds(row.peer, row.measure), shown, target]
    ours = [_seconds(row.ours, row.measure), f"{row.ours.peak_gb:.1f} GB"]
    return "| " + " | ".join([row.job, row.input, *ours, *peer, row.note]) + " |"


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suite", nargs="*", help=f"any of {', '.join(names)}; all by default")
    chosen = parser.parse_args().suite or names
    with tempfile.TemporaryDirectory() as folder:
        # Compiles the kernels and parses the project, which an installation does once.
        measure_build(sample_study(), Path(folder) / "cityprint.duckdb")
    for name in chosen:
        suite = importlib.import_module(f"benchmarks.suites.{name}")
        print(f"\n### {(suite.__doc__ or name).splitlines()[0].rstrip('.')}\n\n{HEADER}")
        with tempfile.TemporaryDirectory(prefix="cityprint-benchmark-") as scratch:
            for row in suite.run(Path(scratch)):
                print(_line(row), flush=True)
    print("\n\\* Scaled up from a sample.")


if __name__ == "__main__":
    main()
