"""Reading numbers as people write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5.

A table's values decide between decimal point and decimal comma together. Where nothing settles
a value such as 1,234, the table is refused.
"""

from dataclasses import dataclass
from typing import Literal

from cityprint.errors import InputError
from cityprint.warehouse.raw import Raw

Mark = Literal["point", "comma"]

# What a quantity's nature says about 1.234: populations are whole, and degrees are small.
Nature = Literal["any", "whole", "small"]

_MISSING = "('', 'na', 'n/a', '#n/a', 'nan', 'null', 'none', '-', '–', '—', '.', '..', '...')"
_GAPS = r"\s\p{Zs}''’"


def _pattern(group: str, decimal: str) -> str:
    whole = rf"[1-9]\d{{0,2}}([{group}{_GAPS}]\d{{2,3}})*[{group}{_GAPS}]\d{{3}}|\d+"
    number = rf"(({whole})([{decimal}]\d*)?|[{decimal}]\d+)([eE][+-]?\d+)?"
    return rf"'[+−-]?\p{{Sc}}?\p{{Zs}}?{number}\p{{Zs}}?\p{{Sc}}?'"


_POINT, _COMMA = _pattern(",", "."), _pattern(".", ",")
_DECORATION = rf"'[{_GAPS}\p{{Sc}}]'"


def _plain(text: str) -> str:
    return f"replace(regexp_replace({text}, {_DECORATION}, '', 'g'), '−', '-')"


def parse(text: str, mark: Mark) -> str:
    """SQL for the finite DOUBLE that `text` spells, else NULL."""
    if mark == "comma":
        digits = f"replace(replace({_plain(text)}, '.', ''), ',', '.')"
        return f"case when regexp_full_match(trim({text}), {_COMMA}) then {finite(digits)} end"
    digits = f"replace({_plain(text)}, ',', '')"
    grouped = f"case when regexp_full_match(trim({text}), {_POINT}) then {finite(digits)} end"
    return f"coalesce({finite(text)}, {grouped})"


def finite(value: str) -> str:
    number = f"try_cast({value} as double)"
    return f"case when isfinite({number}) then {number} end"


def spelling(text: str) -> str:
    """SQL for how `text` is spelt. The cheap tests come first, as most files pass them."""
    return rf"""case
        when {text} is null then 'missing'
        when isfinite(try_cast({text} as double)) and not contains({text}, '.') then 'integer'
        when isfinite(try_cast({text} as double)) and strlen({text}) > 12 then 'point'
        when lower(trim({text})) in {_MISSING} then 'missing'
        when regexp_full_match(trim({text}), {_POINT}) then case
            when not regexp_full_match(trim({text}), {_COMMA}) then 'point'
            when contains({text}, '.') then 'unsettled point'
            when contains({text}, ',') then 'unsettled comma'
            else 'integer'
        end
        when regexp_full_match(trim({text}), {_COMMA}) then 'comma'
        else 'unreadable'
    end"""


@dataclass(frozen=True)
class Census:
    """How many values have each spelling, with the first of each in sorted order."""

    counts: dict[str, int]
    examples: dict[str, str]

    @classmethod
    def of(cls, raw: Raw, values: str) -> "Census":
        rows = raw.rows(f"select {spelling('v')}, count(*), min(v) from ({values}) t(v) group by 1")
        return cls({kind: n for kind, n, _ in rows}, {kind: first for kind, _, first in rows})

    @property
    def numbers(self) -> int:
        return sum(n for kind, n in self.counts.items() if kind not in ("missing", "unreadable"))

    @property
    def marks(self) -> list[Mark]:
        """The decimal marks that some value proves."""
        both: tuple[Mark, Mark] = ("point", "comma")
        return [mark for mark in both if mark in self.counts]

    @property
    def unsettled(self) -> list[Mark]:
        """The marks of values such as 1.234, which could part decimals or thousands."""
        both: tuple[Mark, Mark] = ("point", "comma")
        return [mark for mark in both if f"unsettled {mark}" in self.counts]


def settle(census: Census, nature: Nature, is_comma_delimited: bool) -> Mark | None:
    """The decimal mark as far as these values tell, or None."""
    if census.marks:
        return census.marks[0] if len(census.marks) == 1 else None
    if len(census.unsettled) != 1:
        return None if census.unsettled else "point"
    (seen,) = census.unsettled
    if nature == "whole":
        return "comma" if seen == "point" else "point"
    # A writer that parts cells with commas and gives every value three places means decimals.
    is_fixed_point = seen == "point" and is_comma_delimited and "integer" not in census.counts
    return seen if nature == "small" or is_fixed_point else None


def ambiguity(census: Census, place: str) -> InputError:
    if len(census.marks) == 2:
        point, comma = census.examples["point"], census.examples["comma"]
        return InputError(
            f"{place} mixes decimal points ({point}) and decimal commas ({comma}). "
            "Save it with one of the two."
        )
    example = census.examples[f"unsettled {census.unsettled[0]}"]
    return InputError(
        f"{place}: the mark in {example} could part decimals or thousands. "
        "Say which mark is the decimal one with `decimal: point` or `decimal: comma`."
    )
