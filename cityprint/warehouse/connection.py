"""Connections with the spatial extension loaded, and nothing fetched from the network."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from cityprint import budget
from cityprint.errors import InputError
from cityprint.quoting import identifier, literal
from cityprint.warehouse import ledger


def configure(con: DuckDBPyConnection) -> DuckDBPyConnection:
    """Settings are global, since dbt works through cursors that a plain SET never reaches."""
    con.execute("set global autoinstall_known_extensions = false")
    binary = f"extensions/v{duckdb.__version__}/spatial.duckdb_extension"
    con.execute(f"load {literal(files('duckdb_extension_spatial') / binary)}")
    con.execute("set global geometry_always_xy = true")
    con.execute("set global TimeZone = 'UTC'")
    con.execute("set enable_progress_bar = false")
    con.execute(f"set global threads = {budget.threads()}")
    if limit := budget.memory():
        try:
            con.execute(f"set global memory_limit = {literal(limit)}")
        except duckdb.ParserException:
            raise InputError(f"`{limit}` is no amount of memory. Try --memory 4GB.") from None
    return con


def connect(path: Path | str = ":memory:") -> DuckDBPyConnection:
    return configure(duckdb.connect(path))


def connect_draft(path: Path) -> DuckDBPyConnection:
    """A draft is thrown away if its build fails, so it keeps no write-ahead log.

    Only ATTACH takes that option. dbt, which opens the same path, shares this database.
    """
    con, name = connect(path), identifier(path.stem)
    return con.execute(f"""
        attach ':memory:' as meanwhile; use meanwhile; detach {name};
        attach {literal(path)} as {name} (recovery_mode no_wal_writes);
        use {name}; detach meanwhile""")


def attach_read_only(con: DuckDBPyConnection, db: Path) -> None:
    """Make the warehouse the default catalog, whatever its file is called."""
    with explained(db):
        con.execute(f"attach {literal(db)} as warehouse (type duckdb, read_only); use warehouse")
    ledger.check_format(con, db)


@contextmanager
def reading(
    db: Path | str, engine: DuckDBPyConnection | None = None
) -> Iterator[DuckDBPyConnection]:
    """A short-lived, read-only connection, so that a reader never holds up a build.

    `engine`, from `connect()`, saves loading the spatial extension. It serves one reader at a time.
    """
    if not Path(db).is_file():
        raise InputError(
            f"There is no warehouse at {db}. Run `cityprint build` first, or use --db."
        )
    try:
        with engine.cursor() if engine else connect() as con:
            attach_read_only(con, Path(db).resolve())
            yield con
    finally:
        if engine:
            engine.execute("detach database if exists warehouse")


@contextmanager
def explained(db: Path) -> Iterator[None]:
    try:
        yield
    except (duckdb.IOException, duckdb.SerializationException) as error:
        if "lock" in str(error).lower().replace("block", ""):
            raise InputError(
                f"Another program has {db.name} open for writing. Close it there, or reopen it "
                "read-only, and try again."
            ) from None
        raise InputError(
            f"{db.name} does not open as a DuckDB file, and was left as it is. Choose another "
            f"with --db. ({str(error).splitlines()[0]})"
        ) from None
