"""The unit of loading: some raw tables, how to fill them, and all that they depend on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cityprint.warehouse.raw import Raw


@dataclass(frozen=True)
class Step:
    """A step runs only when its `inputs` have changed, and finds its `tables` empty.

    `inputs` may nest plain values, Sections, Sources and Paths; files count by their content.
    A function among them is called with a Raw on an empty database, for inputs that only
    reading a table reveals. A step that reads an earlier step's tables lists that Step too.
    """

    title: str
    tables: tuple[str, ...]
    inputs: object
    run: Callable[[Raw], None]


def settings_step(table: str, *rows: Mapping[str, Any]) -> Step:
    """Settings are data: a change to one reruns only the models that read its table."""

    def run(raw: Raw) -> None:
        for row in rows:
            raw.insert_row(table, row)

    return Step("Storing settings", (table,), rows, run)
