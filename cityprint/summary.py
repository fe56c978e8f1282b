"""What a finished build says."""

import shlex
import shutil
import textwrap
from pathlib import Path

from duckdb import DuckDBPyConnection

from cityprint.warehouse.ledger import Ledger

_PROBLEMS_SHOWN = 8


def summary(con: DuckDBPyConnection, db: Path) -> str:
    if stale := Ledger.read(con).stale | _unbuilt(con):
        return (
            f"Built the selection in {db}. Other models are stale or unbuilt, such as "
            f"{min(stale)}: build without --select to finish."
        )
    ((name, is_synthetic),) = con.execute("select name, is_synthetic from marts.study").fetchall()
    lines = ["", name + (" (synthetic data)" if is_synthetic else "")]
    findings = con.execute(
        "select lens, list(finding order by position) from marts.findings "
        "group by lens order by min(position)"
    ).fetchall()
    for lens, sentences in findings:
        lines += ["", lens.capitalize(), *map(_bullet, sentences)]

    problems = con.execute(
        "select format('{} ({}): {:,}', problem, source, rows) from marts.data_quality "
        "order by rows desc, lens, source, problem"
    ).fetchall()
    if problems:
        lines += ["", "Repaired or set aside"]
        lines += [_bullet(problem) for (problem,) in problems[:_PROBLEMS_SHOWN]]
    if len(problems) > _PROBLEMS_SHOWN:
        lines.append(_bullet(f"and {len(problems) - _PROBLEMS_SHOWN} more in marts.data_quality"))

    option = "" if db == Path("cityprint.duckdb") else f" --db {shlex.quote(str(db))}"
    return "\n".join([*lines, "", f"Published {db}. Browse it with `cityprint app{option}`."])


def _unbuilt(con: DuckDBPyConnection) -> set[str]:
    return {"marts.study", "marts.findings", "marts.data_quality"} - set(Ledger.read(con).objects)


def _bullet(text: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in text)
    width = min(shutil.get_terminal_size((100, 0)).columns, 100)
    return textwrap.fill(printable, width, initial_indent="  - ", subsequent_indent="    ")
