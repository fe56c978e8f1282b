"""What a warehouse records about itself, in the schema `_cityprint`."""

import json
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from duckdb import DuckDBPyConnection

from cityprint.errors import InputError

FORMAT_VERSION = 1

_TABLES = f"""
create schema if not exists _cityprint;
create table if not exists _cityprint.build as select
    {FORMAT_VERSION} as format_version,
    null::varchar as package_version,
    null::varchar as study,
    null::varchar as fingerprint;
create table if not exists _cityprint.inputs (path varchar, sha256 varchar);
create table if not exists _cityprint.objects (name varchar, fingerprint varchar, is_stale boolean);
"""


@dataclass
class Ledger:
    """`objects` holds each table and macro that cityprint made, with its inputs' fingerprint.

    Everything else in the file is the analyst's, and is never touched. `fingerprint` covers
    the whole build, and is None while anything is stale.
    """

    objects: dict[str, str | None] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    fingerprint: str | None = None

    @classmethod
    def read(cls, con: DuckDBPyConnection) -> "Ledger":
        present = existing_objects(con)
        if "_cityprint.build" not in present:
            return cls()
        rows = con.execute("from _cityprint.objects").fetchall()
        kept = [row for row in rows if row[0] in present]
        ((fingerprint,),) = con.execute("select fingerprint from _cityprint.build").fetchall()
        return cls(
            {name: inputs for name, inputs, _ in kept},
            {name for name, _, is_stale in kept if is_stale},
            fingerprint if len(kept) == len(rows) else None,
        )

    def write(self, con: DuckDBPyConnection, study: str, inputs: dict[str, str]) -> None:
        con.execute(_TABLES)
        con.execute(
            "update _cityprint.build set format_version = ?, package_version = ?, study = ?, "
            "fingerprint = ?",
            [FORMAT_VERSION, version("cityprint"), study, self.fingerprint],
        )
        objects = [(name, made, name in self.stale) for name, made in self.objects.items()]
        _replace_rows(con, "objects", objects, width=3)
        _replace_rows(con, "inputs", list(inputs.items()), width=2)

    def claim(self, con: DuckDBPyConnection, names: set[str]) -> None:
        """Refuse to go on if the analyst has an object under a name that a build needs."""
        if taken := sorted(names & existing_objects(con) - set(self.objects)):
            raise InputError(
                f"The warehouse has its own {', '.join(taken[:5])}, which a build would replace. "
                "Rename it, or build into another file with --db."
            )


def _replace_rows(con: DuckDBPyConnection, table: str, rows: list, width: int) -> None:
    cells = ", ".join(f"entry[{position + 1}]" for position in range(width))
    con.execute(f"delete from _cityprint.{table}")
    con.execute(
        f"insert into _cityprint.{table} select {cells} "
        "from unnest(from_json(?, '[[\"varchar\"]]')) as entries(entry)",
        [json.dumps(sorted(rows))],
    )


def existing_objects(con: DuckDBPyConnection) -> set[str]:
    """Every table, view and macro, as `schema.name`."""
    rows = con.execute("""
        select lower(table_schema || '.' || table_name) from information_schema.tables
        where table_catalog = current_database()
        union all
        select lower(schema_name || '.' || function_name) from duckdb_functions()
        where database_name = current_database()""").fetchall()
    return {name for (name,) in rows}


def check_format(con: DuckDBPyConnection, db: Path) -> None:
    is_ours = con.execute(
        "from duckdb_tables() where database_name = current_database() "
        "and schema_name = '_cityprint' and table_name = 'build'"
    ).fetchall()
    if not is_ours:
        return
    ((found,),) = con.execute("select format_version from _cityprint.build").fetchall()
    if found > FORMAT_VERSION:
        raise InputError(
            f"{db.name} has format {found}, and this cityprint reads up to {FORMAT_VERSION}. "
            "Upgrade cityprint."
        )
