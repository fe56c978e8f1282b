"""Content hashes, which decide what a rebuild may skip. Times and sizes are never trusted."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cityprint.locations import PACKAGE, PROJECT


def of_values(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, default=str).encode()).hexdigest()


def of_path(path: Path) -> str:
    """The SHA-256 of a file, or one hash over the names and contents of a folder."""
    if path.is_dir():
        return _of_files(path, path.rglob("*"))
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _of_files(root: Path, paths: Iterable[Path]) -> str:
    files = sorted(path for path in paths if path.is_file() and path.suffix != ".pyc")
    return of_values([(file.relative_to(root), of_path(file)) for file in files])


@cache
def of_package() -> str:
    """Every line of Python that can move a result, which the app's cannot."""
    modules = (m for m in PACKAGE.rglob("*.py") if not m.is_relative_to(PACKAGE / "app"))
    return _of_files(PACKAGE, modules)


def of_shared_code() -> str:
    """What any model may depend on without saying so."""
    parts = ("dbt_project.yml", "macros", "tests/dbt")
    doc_blocks = _of_files(PROJECT, PROJECT.glob("models/**/*.md"))
    return of_values(of_package(), doc_blocks, [of_path(PROJECT / part) for part in parts])


def of_project() -> str:
    parts = ("models", "python_models", "seeds")
    return of_values(of_shared_code(), [of_path(PROJECT / part) for part in parts])
