"""The sample's attendance."""

from pathlib import Path
from typing import Any


def write(folder: Path) -> dict[str, Any]:
    """Write the files, and return the study section that names them."""
    return {}
