"""Working out the steps of a study, and running those whose inputs changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from cityprint import fingerprints, progress
from cityprint.sources.source import Source
from cityprint.study.schema import Study
from cityprint.study.section import Section
from cityprint.warehouse.connection import connect
from cityprint.warehouse.ledger import Ledger
from cityprint.warehouse.raw import NOTES, Raw, declared_tables
from cityprint.warehouse.steps import Step, settings_step


@dataclass
class Plan:
    """A study's steps with their lens and fingerprint, and the hash of each input file."""

    study: Study
    steps: list[tuple[str, Step, str]] = field(default_factory=list)
    inputs: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, study: Study) -> "Plan":
        plan = cls(study)
        about = {"name": study.name, "is_synthetic": study.synthetic, "lenses": list(study.lenses)}
        plan._add("study", settings_step("study", about))
        with progress.task("Checking the inputs"):
            for lens, section in (study.lenses | {"places": study.places}).items():
                for step in import_module(f"cityprint.{lens}.load").steps(section):
                    plan._add(lens, step)
        return plan

    @property
    def fingerprint(self) -> str:
        return fingerprints.of_values([fingerprint for _, _, fingerprint in self.steps])

    def _add(self, lens: str, step: Step) -> None:
        content = self._content(step.inputs)
        self.steps.append((lens, step, fingerprints.of_values(step.tables, content)))

    def _content(self, value: Any) -> object:
        """The value with each file replaced by its hash."""
        if isinstance(value, Step):
            return next(fingerprint for _, step, fingerprint in self.steps if step is value)
        if isinstance(value, Path):
            if str(value) not in self.inputs:
                exists = value.exists()
                self.inputs[str(value)] = fingerprints.of_path(value) if exists else "absent"
            return value.name, self.inputs[str(value)]
        if isinstance(value, Source):
            return self._content(dict(value)), self._source_content(value)
        if isinstance(value, Section | Mapping):
            return [(key, self._content(item)) for key, item in dict(value).items()]
        if isinstance(value, list | tuple):
            return [self._content(item) for item in value]
        if callable(value):
            with connect() as con, Raw.session(con) as raw:
                return self._content(value(raw))
        return value

    def _source_content(self, source: Source) -> object:
        if source.sql:
            # Nothing says which files a query reads, so its result stands for them.
            with connect() as con, source.query() as query:
                shape = con.execute(f"describe from {query}").fetchall()
                numbered = f"select row_number() over (), * from {query}"
                return shape, con.execute(f"select sum(hash(t)) from ({numbered}) t").fetchall()
        return self._content([part for file in source.files() for part in _with_sidecars(file)])


def _with_sidecars(file: Path) -> list[Path]:
    if file.suffix.lower() != ".shp":
        return [file]
    return sorted(other for other in file.parent.iterdir() if other.stem == file.stem)


def load(con: DuckDBPyConnection, plan: Plan, ledger: Ledger, scratch: Path | None) -> None:
    """Bring `raw` in line with the plan. Tables that no step fills are left empty."""
    declared = declared_tables()
    ledger.claim(con, {f"raw.{table}" for table in declared})
    code = fingerprints.of_values(fingerprints.of_package(), declared)
    wanted = dict.fromkeys(declared, code)
    for _, step, fingerprint in plan.steps:
        wanted |= dict.fromkeys(step.tables, fingerprints.of_values(code, fingerprint))
    wanted[NOTES] = fingerprints.of_values(code, plan.fingerprint)
    changed = {table for table in declared if ledger.objects.get(f"raw.{table}") != wanted[table]}
    if ledger.objects.get(f"raw.{NOTES}") is None:
        changed = set(declared)

    con.execute("create schema if not exists raw")
    due = [(lens, step) for lens, step, _ in plan.steps if changed & set(step.tables)]
    emptied = changed.union(*(step.tables for _, step in due))
    if emptied < set(declared):
        emptied.discard(NOTES)
        con.execute(f"delete from raw.{NOTES} where list_contains(?, step)", [sorted(emptied)])
    con.execute(
        "".join(f"create or replace table raw.{table} ({declared[table]});" for table in emptied)
    )
    # Only now can the new rows take the old ones' blocks.
    con.execute("checkpoint")
    for lens, step in due:
        with progress.task(step.title), Raw.session(con, scratch) as raw:
            step.run(raw)
            for (source, problem), (rows, example) in raw.notes.items():
                found = {"source": source, "problem": problem, "rows": rows, "example": example}
                raw.insert_row(NOTES, {"step": step.tables[0], "lens": lens} | found)

    for name in [name for name in ledger.objects if name.startswith("raw.")]:
        if name.removeprefix("raw.") not in declared:
            con.execute(f"drop table {name}")
            del ledger.objects[name]
    ledger.objects |= {f"raw.{table}": fingerprint for table, fingerprint in wanted.items()}
