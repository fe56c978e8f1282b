"""The top level of a study file. Each lens defines its own section."""

from pathlib import Path
from typing import Any

from pydantic import PrivateAttr, ValidationError

from cityprint.attendance.study import Attendance
from cityprint.errors import InputError
from cityprint.imagery.study import Imagery
from cityprint.places.study import Places
from cityprint.rail.study import Rail
from cityprint.streets.study import Streets
from cityprint.study import syntax
from cityprint.study.section import Section

LENSES = ("streets", "rail", "imagery", "attendance")


class Study(Section):
    name: str = "Untitled study"
    synthetic: bool = False
    streets: Streets | None = None
    rail: Rail | None = None
    imagery: Imagery | None = None
    attendance: Attendance | None = None
    places: Places = Places()

    _text: str = PrivateAttr("")

    @property
    def text(self) -> str:
        """The file as it was written, which the warehouse records."""
        return self._text

    @property
    def lenses(self) -> dict[str, Any]:
        """The section of each lens that the study has."""
        return {lens: getattr(self, lens) for lens in LENSES if getattr(self, lens)}


def read_study(path: Path) -> Study:
    text = syntax.read_text(path)
    content = syntax.parse(text, path.name) or {}
    try:
        study = Study.model_validate(content, context={"folder": path.absolute().parent})
    except ValidationError as error:
        raise InputError(f"{path.name}: {_describe(error.errors()[0])}") from None
    if not study.lenses:
        raise InputError(f"{path.name} names no data. Add at least one of: {', '.join(LENSES)}.")
    study._text = text
    return study


def _describe(error: Any) -> str:
    key = ".".join(str(part) for part in error["loc"] if not str(part).startswith("<"))
    if error["type"] == "missing":
        return f"`{key}` is missing. Add it."
    if error["type"] == "value_error":
        problem = str(error["ctx"]["error"])
    elif error["type"] in ("model_type", "dict_type"):
        problem = f"expected `key: value` lines, not {error['input']!r:.60}."
    else:
        problem = f"{error['msg'].replace('Input', 'the value', 1)}, not {error['input']!r:.60}."
    return f"in `{key}`, {problem}" if key else problem
