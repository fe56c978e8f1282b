"""Running only the nodes whose code or inputs changed.

A node's fingerprint covers its own files and its parents' fingerprints. The ledger keeps the
one that it was last built from, so a node that `--select` skips stays stale by itself.
"""

from collections.abc import Collection
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from dbt.contracts.graph.manifest import Manifest
from duckdb import DuckDBPyConnection

from cityprint import fingerprints
from cityprint.dbt.runner import Dbt
from cityprint.errors import InputError
from cityprint.locations import PROJECT
from cityprint.quoting import identifier, literal
from cityprint.warehouse.ledger import Ledger


def rebuild(
    dbt: Dbt,
    con: DuckDBPyConnection,
    ledger: Ledger,
    absent_lenses: Collection[str],
    selector: str | None,
) -> None:
    manifest = dbt.parse()
    nodes = _in_order(manifest)
    # An absent lens costs no dbt time: what others read of it is made from its contracts.
    idle = {node.unique_id for node in nodes if set(node.tags) & set(absent_lenses)}
    stored = {
        _stored_name(node): node
        for node in nodes
        if not node.is_ephemeral and (node.unique_id not in idle or _has_contract(node))
    }
    ledger.claim(con, set(stored))
    _drop_obsolete(con, ledger, keep=stored)

    selected = dbt.matching(selector) if selector else {node.name for node in nodes}
    if not selected:
        raise InputError(f"--select {selector} matches no model. Try a name, or tag:streets.")
    code = _code_fingerprints(nodes)
    fresh = {key: ledger.objects[_stored_name(s)] for key, s in manifest.sources.items()}
    actual, due = dict(fresh), []
    for node in nodes:
        key, name = node.unique_id, _stored_name(node)
        parents = [] if key in idle else sorted(node.depends_on_nodes)
        fresh[key] = fingerprints.of_values(code[key], [fresh[parent] for parent in parents])
        actual[key] = fingerprints.of_values(code[key], [actual[parent] for parent in parents])
        if name not in stored or ledger.objects.get(name) == actual[key]:
            continue
        if key in idle:
            _create_empty(con, node)
        elif node.name in selected:
            _check_parents(node, manifest, ledger)
            due.append(node)
        else:
            actual[key] = ledger.objects.get(name)
            continue
        ledger.objects[name] = actual[key]
    if due:
        _make_room(con, due)
        dbt.build([node.name for node in due])
    ledger.stale = {
        name for name, node in stored.items() if ledger.objects.get(name) != fresh[node.unique_id]
    }


def _in_order(manifest: Manifest) -> list[Any]:
    nodes = {k: n for k, n in manifest.nodes.items() if n.resource_type in ("model", "seed")}
    parents = {key: node.depends_on_nodes for key, node in nodes.items()}
    return [nodes[key] for key in TopologicalSorter(parents).static_order() if key in nodes]


def _stored_name(node: Any) -> str:
    return f"{node.schema}.{node.identifier}".lower()


def _has_contract(node: Any) -> bool:
    return node.resource_type == "model" and node.config.contract.enforced


def _code_fingerprints(nodes: list[Any]) -> dict[str, str]:
    shared = fingerprints.of_shared_code()
    of_file = cache(lambda path: path and fingerprints.of_path(PROJECT / path.rpartition("://")[2]))
    return {
        node.unique_id: fingerprints.of_values(
            shared, of_file(node.original_file_path), of_file(node.patch_path)
        )
        for node in nodes
    }


def _check_parents(node: Any, manifest: Manifest, ledger: Ledger) -> None:
    for parent in (manifest.nodes[key] for key in node.depends_on_nodes if key in manifest.nodes):
        if parent.is_ephemeral:
            _check_parents(parent, manifest, ledger)
        elif _stored_name(parent) not in ledger.objects:
            raise InputError(
                f"{node.name} reads {parent.name}, which is not built. Add its lens to the "
                "study, or put a + before the selector to build what it needs."
            )


def _kinds(con: DuckDBPyConnection) -> dict[str, str]:
    """TABLE or VIEW, by `schema.name`."""
    return dict(
        con.execute(
            "select lower(table_schema || '.' || table_name), replace(table_type, 'BASE ', '') "
            "from information_schema.tables where table_catalog = current_database()"
        ).fetchall()
    )


def _drop_obsolete(con: DuckDBPyConnection, ledger: Ledger, keep: Collection[str]) -> None:
    kinds = _kinds(con)
    for name in [n for n in ledger.objects if n not in keep]:
        # A table elsewhere came from an analyst's model, which this project may just not have.
        if name.startswith(("marts.", "intermediate.", "seeds.")) or name not in kinds:
            con.execute(f"drop {kinds.get(name, 'macro table')} {name}")
            del ledger.objects[name]


def _make_room(con: DuckDBPyConnection, due: list[Any]) -> None:
    """Let new tables take the blocks of those that they replace, or the file would double.

    A Python model may reuse its last result, so its table stays.
    """
    kinds = _kinds(con)
    for node in due:
        name = _stored_name(node)
        if node.config.materialized == "table" and node.language == "sql" and name in kinds:
            con.execute(f"drop {kinds[name]} {name}")
    con.execute("checkpoint")


def _create_empty(con: DuckDBPyConnection, node: Any) -> None:
    table = _stored_name(node)
    columns = {identifier(column.name): column for column in node.columns.values()}
    definitions = ", ".join(f"{name} {column.data_type}" for name, column in columns.items())
    statements = [
        f"create schema if not exists {node.schema}",
        f"create or replace table {table} ({definitions})",
        f"comment on table {table} is {literal(node.description)}",
        *(
            f"comment on column {table}.{name} is {literal(column.description)}"
            for name, column in columns.items()
        ),
    ]
    con.execute(f"begin; {'; '.join(statements)}; commit")
