"""Building in a draft and publishing by rename, so that the warehouse is always whole."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from cityprint.errors import BuildError, InputError
from cityprint.warehouse.connection import attach_read_only, connect, explained
from cityprint.warehouse.ledger import Ledger

# dbt names the catalog after the file, and profiles.yml expects this one.
DRAFT_NAME = "cityprint.duckdb"


class Publication:
    """One build's hold on a warehouse: other builds and writers stay out, and readers go on."""

    def __init__(self, db: Path) -> None:
        self.db = db.resolve()
        self.ledger = Ledger()
        self._wal = self.db.with_name(f"{self.db.name}.wal")
        self._lock = self.db.with_name(f".{self.db.name}.lock")
        self._draft_prefix = f".{self.db.name}.draft-"

    @classmethod
    @contextmanager
    def of(cls, db: Path) -> Iterator["Publication"]:
        publication = cls(db)
        if publication.db.is_dir():
            raise InputError(f"{db} is a folder. Give --db the name of a file.")
        publication.db.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(publication._lock, 0))
            except Timeout:
                raise BuildError(f"Another build of {db.name} is running. Wait for it.") from None
            publication._clear_leftovers()
            if publication.db.exists() and publication.db.stat().st_size:
                # This read lock keeps writers out. It belongs to the process, and closing any
                # other handle on the file would drop it, so nothing here opens the file again.
                old = held.enter_context(duckdb.connect())
                attach_read_only(old, publication.db)
                publication.ledger = Ledger.read(old)
            yield publication

    def _clear_leftovers(self) -> None:
        for entry in self.db.parent.iterdir():
            if entry.name.startswith(self._draft_prefix):
                shutil.rmtree(entry)
        if not self._wal.exists():
            return
        if self.db.exists():
            # A writer that died left its last changes here, where a byte copy would miss them.
            with explained(self.db), connect(self.db) as con:
                con.execute("checkpoint")
        else:
            self._wal.replace(self._wal.with_name(f"{self._wal.name}.orphaned"))

    @contextmanager
    def draft(self, while_copying: Callable[[], object]) -> Iterator[Path]:
        """A copy to work in. It replaces the warehouse if the block ends well."""
        before = self._identity()
        with tempfile.TemporaryDirectory(prefix=self._draft_prefix, dir=self.db.parent) as folder:
            draft = Path(folder) / DRAFT_NAME
            if before and self.db.stat().st_size:
                _copy_in_child(self.db, draft, while_copying)
            yield draft
            if self._identity() != before or self._wal.exists():
                raise BuildError(
                    f"Another program changed {self.db.name} during the build. Its changes were "
                    "kept. Build again."
                )
            with draft.open("rb") as file:
                os.fsync(file.fileno())
            draft.replace(self.db)

    def _identity(self) -> tuple[int, int, int] | None:
        if not self.db.exists():
            return None
        status = self.db.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns


def _copy_in_child(source: Path, target: Path, meanwhile: Callable[[], object]) -> None:
    program = "import os, shutil, sys; os.fsync(os.open(shutil.copy(*sys.argv[1:]), os.O_RDONLY))"
    command: list[str | Path] = [sys.executable, "-I", "-S", "-c", program, source, target]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        meanwhile()
        cause = child.communicate()[1].strip().rpartition("\n")[2]
    if child.returncode:
        raise BuildError(f"Could not copy {source.name} to build in: {cause}")
