"""The command line. Commands import what they need, so that `--help` is instant."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from cityprint import budget
from cityprint.errors import BuildError, InputError

STUDY_FILE = Path("cityprint.yml")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    for option, variable in [
        ("threads", budget.THREADS),
        # BLAS reads this. A threadpoolctl limit here would lock out those in dbt's thread.
        ("threads", "OMP_NUM_THREADS"),
        ("memory", budget.MEMORY),
        ("scheduler", budget.SCHEDULER),
    ]:
        if value := getattr(arguments, option, None):
            os.environ[variable] = str(value)
    # dbt makes millions of objects that all stay alive; scanning them often takes seconds.
    gc.set_threshold(500_000)

    import duckdb

    from cityprint import commands

    try:
        getattr(commands, arguments.command)(arguments)
    except InputError as error:
        return _fail(2, str(error))
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (KeyboardInterrupt, duckdb.InterruptException):
        return _fail(1, "Interrupted. Nothing was changed; run the command again.")
    except (BuildError, OSError, MemoryError, duckdb.Error) as error:
        return _fail(1, _explained(error))
    return 0


def _explained(error: BaseException) -> str:
    """A full disk or memory can strike anywhere, and where it struck is no help."""
    said = f"{error!r} {error}".lower()
    if any(sign in said for sign in ("no space left", "file too large", "disk quota")):
        return "The disk is full. Nothing was changed; free some space and run the command again."
    if "out of memory" in said or "memoryerror" in said:
        return "Memory ran out. Nothing was changed; try fewer --threads, or another --memory."
    return f"{error}\nNothing was changed."


def _fail(status: int, message: str) -> int:
    print(f"cityprint: {message}", file=sys.stderr)
    return status


def _positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number of at least 1")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cityprint", description="Which places are alike, and why."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, *, db: bool = True) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        if db:
            subparser.add_argument(
                "--db",
                type=Path,
                default=Path("cityprint.duckdb"),
                metavar="FILE",
                help="the warehouse (default: %(default)s)",
            )
        return subparser

    init = command("init", "write a study file for the given data files", db=False)
    init.add_argument("files", nargs="*", type=Path, metavar="FILE")

    build = command("build", "load a study, build and test its marts, and publish them")
    load = command("load", "only fill the raw schema, to run dbt yourself")
    for loader in (build, load):
        study = loader.add_mutually_exclusive_group()
        study.add_argument(
            "study", nargs="?", type=Path, metavar="STUDY", help=f"default: {STUDY_FILE}"
        )
        study.add_argument("--sample", action="store_true", help="use the synthetic sample")
        loader.add_argument("--threads", type=_positive, metavar="N", help="default: all cores")
        loader.add_argument("--memory", metavar="SIZE", help="DuckDB spills past this, e.g. 4GB")
        loader.add_argument("--scheduler", metavar="ADDRESS", help="a Dask scheduler to work on")
    build.add_argument("--select", metavar="SELECTOR", help="build only these dbt models")

    sql = command("sql", "run a read-only query, with spatial functions loaded")
    sql.add_argument("query", metavar="QUERY")
    sql.add_argument("--format", choices=["table", "csv", "json"], default="table")

    export = command("export", "write marts for QGIS, pandas or a spreadsheet")
    export.add_argument("marts", nargs="*", metavar="MART", help="default: all that have rows")
    export.add_argument("--to", type=Path, required=True, metavar="DIR")
    export.add_argument(
        "--format", choices=["parquet", "csv", "geojson", "gpkg"], default="parquet"
    )

    app = command("app", "browse the warehouse, on localhost only")
    app.add_argument("--port", type=_positive, default=8501, metavar="N")
    app.add_argument("--headless", action="store_true", help="do not open a browser")
    return parser
