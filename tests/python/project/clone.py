"""A fresh copy of the dbt project, and commands run in it."""

import os
import re
import shutil
import subprocess

from tests.python.support import BIN, ROOT

_FILES = ("dbt_project.yml", "profiles.yml")
_FOLDERS = ("macros", "models", "python_models", "seeds", "tests/dbt")


def clone(folder):
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, folder / name)
    for name in _FILES:
        shutil.copy(ROOT / name, folder)
    return folder


def run(folder, program, *arguments, **environment):
    """What a command prints. It must succeed."""
    done = subprocess.run(
        [BIN / program, *arguments],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-5000:]
    return done.stdout


def blocks(page, language):
    """The fenced code of one language in a page of the manual."""
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{re.escape(language)}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
