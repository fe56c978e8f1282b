"""dbt in this process, on a draft warehouse, writing nothing into the project."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest

from cityprint import fingerprints, progress
from cityprint.errors import BuildError, InputError
from cityprint.locations import PROJECT, cache_folder

_PARSE_CACHE = "partial_parse.msgpack"

# How both the `refuse` macro and an InputError in a Python model read in dbt's message.
_REFUSAL = re.compile(r"InputError: (?!['\"{])(.+)")


class Dbt:
    def __init__(self, folder: Path) -> None:
        self._target = folder / "target"
        self._manifest: Manifest | None = None

    @classmethod
    @contextmanager
    def beside(cls, draft: Path) -> Iterator["Dbt"]:
        # dbt parses afresh whenever its profile changes, so the path in it stays relative.
        with chdir(draft.parent), patch.dict(os.environ, CITYPRINT_DB=draft.name):
            try:
                yield cls(draft.parent)
            finally:
                DuckDBConnectionManager.close_all_connections()

    def parse(self) -> Manifest:
        cached = cache_folder(f"dbt/{fingerprints.of_values(PROJECT)[:16]}") / _PARSE_CACHE
        options = ["--partial-parse-file-path", str(cached)] if cached.exists() else []
        with progress.task("Parsing the dbt project"):
            self._manifest = self._invoke("parse", *options)
        # dbt writes this file only when it has learnt something new.
        if (self._target / _PARSE_CACHE).exists():
            incoming = cached.with_suffix(f".{os.getpid()}")
            shutil.copyfile(self._target / _PARSE_CACHE, incoming)
            incoming.replace(cached)
        return self._manifest

    def matching(self, selector: str) -> set[str]:
        """The names of the models and seeds that a dbt selector picks."""
        try:
            kinds = ("--resource-type", "model", "--resource-type", "seed")
            return set(self._invoke("ls", "--select", selector, "--output", "name", *kinds))
        except BuildError as error:
            raise InputError(f"--select {selector}: {error}") from None

    def build(self, names: Sequence[str]) -> None:
        """Build these nodes and run their data tests. Unit tests test code, so CI runs those."""
        with progress.task(f"Building {len(names)} models and testing them", len(names)) as advance:

            def follow(event: Any) -> None:
                if event.info.name in ("NodeStart", "NodeFinished"):
                    node = event.data.node_info
                    if node.resource_type in ("model", "seed"):
                        advance(event.info.name == "NodeFinished", node.node_name)

            selection = ["--select", *(f"fqn:{name}" for name in names)]
            options = ["--exclude-resource-type", "unit_test", "--fail-fast"]
            self._invoke("build", *selection, *options, callbacks=[follow])

    def _invoke(self, *arguments: str, callbacks: list[Any] | None = None) -> Any:
        outcome: Any = dbtRunner(self._manifest, callbacks).invoke(
            [
                *arguments,
                *("--project-dir", str(PROJECT), "--profiles-dir", str(PROJECT)),
                *("--target-path", str(self._target), "--log-path", str(self._target)),
                *("--log-level", "none", "--log-level-file", "none", "--target", "local"),
                *("--no-write-json", "--no-send-anonymous-usage-stats", "--no-print"),
            ]
        )
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        if outcome.exception:
            raise _explained(str(outcome.exception))
        if not outcome.success:
            failed = [result for result in outcome.result if result.status in ("error", "fail")]
            raise _explained("\n".join(_failure(result) for result in failed))
        return outcome.result


def _failure(result: Any) -> str:
    if result.status == "fail":
        return f"The dbt test {result.node.name} failed on {result.failures} rows."
    return str(result.message)


def _explained(message: str) -> Exception:
    if refusals := _REFUSAL.findall(message):
        return InputError(refusals[-1].strip())
    return BuildError(message)
