"""Where the dbt project lies, and where cityprint may write."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries the project inside the package; a clone has it at the top level.
OWN_PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parent

# An analyst's copy of the project, with models of their own, can stand in for it.
PROJECT = Path(os.environ.get("CITYPRINT_PROJECT") or OWN_PROJECT).resolve()


def cache_folder(name: str) -> Path:
    """A folder for things that can be made again. The installation itself is never written to."""
    folder = Path(os.environ.get("CITYPRINT_CACHE") or user_cache_path("cityprint")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()
