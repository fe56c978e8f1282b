"""Matching headers to roles, and finding the header row beneath any title."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cityprint.errors import InputError, suggestion
from cityprint.sources.source import Source

HEADER_WITHIN_ROWS = 50

_SYNONYMS = {"lon": ("longitude", "lng", "long"), "lat": ("latitude",)}


def fold(header: str) -> str:
    """Headers match whatever their case, padding, or choice between space and underscore."""
    return " ".join(unicodedata.normalize("NFKC", header).replace("_", " ").casefold().split())


@dataclass(frozen=True)
class Roles:
    """The columns that a loader asks a source for."""

    source: Source
    required: Sequence[str]
    optional: Sequence[str]

    def __post_init__(self) -> None:
        for role in self.source.columns:
            if role not in self.all:
                raise InputError(
                    f"`columns` of {self.source.label} names the unknown role `{role}`. "
                    + suggestion(role, self.all)
                )

    @property
    def all(self) -> list[str]:
        return [*self.required, *self.optional]

    def find(self, headers: Sequence[str]) -> dict[str, int]:
        """The position of each role that these headers hold."""
        folded = [fold(header) for header in headers]
        positions = {}
        for role in self.all:
            named = self.source.columns.get(role)
            spellings = [named] if named else [role, *_SYNONYMS.get(role, ())]
            if found := [folded.index(fold(s)) for s in spellings if fold(s) in folded]:
                positions[role] = found[0]
        return positions

    def fit(self, row: Sequence[str]) -> tuple[int, int]:
        """How much a row looks like the header: first by roles, then by filled cells."""
        return len(self.find(row)), sum(bool(cell.strip()) for cell in row)

    def locate(self, headers: Sequence[str], file: str) -> dict[str, int]:
        """As `find`, refusing a file that lacks a needed column or holds it twice."""
        positions = self.find(headers)
        for role in [*self.required, *self.source.columns]:
            if role not in positions:
                shown = ", ".join(header.strip() for header in headers[:30] if header.strip())
                raise InputError(
                    f"{file} has no column `{self.source.columns.get(role, role)}`. "
                    f"Its columns are: {shown[:400] or 'none'}. "
                    f"Name the right one with `columns: {{{role}: HEADER}}`."
                )
        refuse_repeats([headers[position] for position in positions.values()], headers, file)
        return positions


def refuse_repeats(used: Sequence[str], headers: Sequence[str], file: str) -> None:
    counts = Counter(fold(header) for header in headers)
    for header in used:
        if counts[fold(header)] > 1:
            raise InputError(f"{file} has two columns called `{header.strip()}`. Rename one.")
