"""A synthetic region seen through all four lenses, generated from seeds in the real formats."""

from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp

import yaml
from filelock import FileLock

from cityprint import fingerprints, progress
from cityprint.locations import cache_folder
from cityprint.study.schema import LENSES

STUDY_NAME = "cityprint.yml"


def write_sample(folder: Path) -> Path:
    sections = {lens: import_module(f"cityprint.sample.{lens}").write(folder) for lens in LENSES}
    study = {"name": "The sample region", "synthetic": True} | {
        k: v for k, v in sections.items() if v
    }
    (folder / STUDY_NAME).write_text(yaml.safe_dump(study, sort_keys=False), encoding="utf-8")
    return folder / STUDY_NAME


def sample_study() -> Path:
    """The sample's study file, generated once per version of the code that draws it."""
    modules = sorted(Path(__file__).parent.rglob("*.py"))
    version = fingerprints.of_values([fingerprints.of_path(module) for module in modules])
    folder = cache_folder("sample") / version[:16]
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            with progress.task("Generating the sample"):
                write_sample(Path(mkdtemp(dir=folder.parent))).parent.rename(folder)
    return folder / STUDY_NAME
