"""The dbt-duckdb plugin that profiles.yml names."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from cityprint.warehouse.connection import configure


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        configure(conn)
        has_raw = conn.execute(
            "from information_schema.schemata "
            "where catalog_name = current_database() and schema_name = 'raw'"
        ).fetchall()
        if not has_raw:
            from cityprint.build import load_sample_in_place

            load_sample_in_place(conn)
