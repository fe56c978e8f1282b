"""The schema `raw`, and what a loading step may do to it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from duckdb import DuckDBPyConnection

from cityprint.locations import PROJECT

NOTES = "load_notes"

_MACROS = r"""
create or replace temp macro as_text(cell) as
    nullif(nfc_normalize(trim(replace(cell, chr(160), ' '))), '');
create or replace temp macro as_id(cell) as case
    when cell like '''_%''' then trim(cell[2:-2])
    when cell like '%.0' and regexp_full_match(cell, '-?\d+\.0') then cell[:-3]
    when cell like '%.00' and regexp_full_match(cell, '-?\d+\.00') then cell[:-4]
    else cell
end;
"""


def declared_tables() -> dict[str, str]:
    """The columns of each raw table, as DDL. dbt's source files are their one definition."""
    tables = {}
    for file in sorted(PROJECT.glob("models/staging/**/_*sources.yml")):
        for source in yaml.load(file.read_bytes(), yaml.CSafeLoader)["sources"]:
            for table in source["tables"]:
                columns = (f'"{c["name"]}" {c["data_type"]}' for c in table["columns"])
                tables[table["name"]] = ", ".join(columns)
    return tables


class Raw:
    """What a step works through. Its temporary tables and its `scratch` folder end with it."""

    def __init__(self, con: DuckDBPyConnection, scratch: Path) -> None:
        self.con, self.scratch = con, scratch
        self.notes: dict[tuple[str, str], tuple[int, str | None]] = {}
        self._numbers = count()
        con.execute(_MACROS)

    @classmethod
    @contextmanager
    def session(cls, con: DuckDBPyConnection, folder: Path | None = None) -> Iterator["Raw"]:
        with con.cursor() as cursor, TemporaryDirectory(dir=folder) as scratch:
            yield cls(cursor, Path(scratch))

    def rows(self, query: str, parameters: Any = None) -> list[tuple[Any, ...]]:
        return self.con.execute(query, parameters).fetchall()

    def value(self, query: str, parameters: Any = None) -> Any:
        """The first cell of a query, or None if it has no rows."""
        return next(iter(self.rows(query, parameters)), [None])[0]

    def insert(self, table: str, query: str, parameters: Any = None) -> int:
        """Append to `raw.<table>`, matching columns by name. Returns the number of rows."""
        return int(self.value(f"insert into raw.{table} by name {query}", parameters))

    def insert_row(self, table: str, row: Mapping[str, Any]) -> None:
        cells = ", ".join(f'? as "{name}"' for name in row)
        values = [list(value) if isinstance(value, tuple) else value for value in row.values()]
        self.insert(table, f"select {cells}", values)

    def materialise(self, query: str) -> str:
        """The name of a temporary table that holds the query's result."""
        name = f"scratch_{next(self._numbers)}"
        self.con.execute(f"create temp table {name} as {query}")
        return name

    def view(self, query: str) -> str:
        name = f"scratch_{next(self._numbers)}"
        self.con.execute(f"create temp view {name} as {query}")
        return name

    def note(self, source: str, problem: str, rows: int, example: object = None) -> None:
        """Count something that was repaired or set aside, for `data_quality`."""
        if rows:
            before, first = self.notes.get((source, problem), (0, None))
            shown = None if example is None else str(example)[:200]
            self.notes[source, problem] = (before + rows, first or shown)

    def note_rows(self, source: str, problem: str, examples: str) -> None:
        """As `note`, for a query that gives one example per affected row."""
        rows, example = self.rows(f"select count(*), min(e::varchar) from ({examples}) t(e)")[0]
        self.note(source, problem, rows, example)
