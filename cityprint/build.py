"""From a study file to a published warehouse."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path

from duckdb import DuckDBPyConnection

from cityprint import fingerprints
from cityprint.study.schema import LENSES, read_study
from cityprint.warehouse.connection import connect_draft
from cityprint.warehouse.ledger import Ledger
from cityprint.warehouse.loading import Plan, load
from cityprint.warehouse.publishing import Publication


def build(study_file: Path, db: Path, selector: str | None = None) -> bool:
    """Load what changed, run dbt on what depends on it, and publish. False if nothing had."""
    plan = Plan.of(read_study(study_file))
    fingerprint = fingerprints.of_values(
        plan.fingerprint, fingerprints.of_project(), plan.study.text
    )
    with Publication.of(db) as publication:
        ledger = publication.ledger
        if ledger.fingerprint == fingerprint:
            return False
        # Importing dbt takes as long as copying a large warehouse.
        import_dbt = partial(import_module, "cityprint.dbt.runner")
        with _loaded_draft(publication, plan, import_dbt) as (draft, con):
            from cityprint.dbt.rebuild import rebuild
            from cityprint.dbt.runner import Dbt

            absent = [lens for lens in LENSES if lens not in plan.study.lenses]
            with Dbt.beside(draft) as dbt:
                rebuild(dbt, con, ledger, absent, selector)
            ledger.fingerprint = None if ledger.stale else fingerprint
    return True


def load_only(study_file: Path, db: Path) -> None:
    """Fill `raw` and publish, leaving the models to a later build or to plain dbt."""
    plan = Plan.of(read_study(study_file))
    with Publication.of(db) as publication:
        ledger = publication.ledger
        before = dict(ledger.objects)
        with _loaded_draft(publication, plan):
            if ledger.objects != before:
                ledger.fingerprint = None
                ledger.stale = {name for name in ledger.objects if not name.startswith("raw.")}


def load_sample_in_place(con: DuckDBPyConnection) -> None:
    """Give plain dbt something to build in a fresh clone."""
    from cityprint.sample import sample_study

    print("The warehouse has no `raw` schema, so the synthetic sample is loaded.", file=sys.stderr)
    plan, ledger = Plan.of(read_study(sample_study())), Ledger.read(con)
    try:
        load(con, plan, ledger, scratch=None)
    except BaseException:
        con.execute("drop schema if exists raw cascade")
        raise
    ledger.write(con, plan.study.text, plan.inputs)


@contextmanager
def _loaded_draft(
    publication: Publication, plan: Plan, while_copying: Callable[[], object] = lambda: None
) -> Iterator[tuple[Path, DuckDBPyConnection]]:
    with publication.draft(while_copying) as draft, connect_draft(draft) as con:
        load(con, plan, publication.ledger, draft.parent)
        # dbt's first hook writes to the ledger's tables, so they must exist by now.
        publication.ledger.write(con, plan.study.text, plan.inputs)
        yield draft, con
        publication.ledger.write(con, plan.study.text, plan.inputs)
        con.execute("force checkpoint")
