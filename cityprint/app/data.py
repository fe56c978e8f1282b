"""Queries on the marts, cached until the warehouse is published again."""

import io
import os
from dataclasses import dataclass
from pathlib import Path
from string import Template
from textwrap import dedent
from threading import Lock
from typing import Any

import pandas as pd
import streamlit as st
from duckdb import DuckDBPyConnection

from cityprint.export import write_csv
from cityprint.quoting import literal
from cityprint.warehouse.connection import connect, reading


@dataclass(frozen=True)
class Result:
    """Rows, and a query that gives them in any DuckDB client."""

    sql: str
    rows: pd.DataFrame

    def csv(self) -> bytes:
        out = io.BytesIO()
        with reading(warehouse()) as con:
            write_csv(con.sql(self.sql), out)
        return out.getvalue()


def warehouse() -> Path:
    return Path(os.environ.get("CITYPRINT_DB", "cityprint.duckdb"))


def query(sql: str, **parameters: Any) -> Result:
    """Run `sql`, with each `$name` replaced by that parameter as a SQL literal."""
    literals = {name: _as_sql(value) for name, value in parameters.items()}
    text = Template(dedent(sql).strip()).safe_substitute(literals)
    db = warehouse()
    return Result(text, _rows(text, db, db.stat().st_mtime_ns if db.exists() else None))


def column(sql: str, **parameters: Any) -> list[Any]:
    return query(sql, **parameters).rows.iloc[:, 0].tolist()


@st.cache_data(max_entries=200, show_spinner=False)
def _rows(sql: str, db: Path, published_at: int | None) -> pd.DataFrame:
    engine, turn = _engine()
    with turn, reading(db, engine) as con:
        return con.execute(sql).df()


@st.cache_resource(show_spinner=False)
def _engine() -> tuple[DuckDBPyConnection, Lock]:
    return connect(), Lock()


def _as_sql(value: Any) -> str:
    if value is None:
        return "null"
    if isinstance(value, str):
        return literal(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_sql, value))}]"
    # Brackets keep a negative number from turning a minus before it into a comment.
    return f"({value})" if value < 0 else str(value)
