"""The `attendance` section of a study file."""

import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from cityprint.sources.source import Source
from cityprint.study.section import OneOrMany, Section

_MINUTES_PER_DAY = 1440

Share = Annotated[float, Field(ge=0, le=1)]
Correlation = Annotated[float, Field(ge=-1, le=1)]


def _day(text: Any) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(text).strip())
    except ValueError:
        raise ValueError(f"`{text}` is no date. Write it as 2020-03-16.") from None


def _span(days: Any) -> tuple[datetime.date, datetime.date]:
    if not isinstance(days, list | tuple) or len(days) != 2:
        raise ValueError("give the first and the last day, as in [2020-03-16, 2020-03-29].")
    first, last = map(_day, days)
    if last < first:
        raise ValueError(f"{last} is before {first}. Put the first day first.")
    return first, last


Period = Annotated[tuple[datetime.date, datetime.date], BeforeValidator(_span)]


class Counts(Source):
    wide: bool = False
    exclude: Annotated[tuple[str, ...], OneOrMany] = ()

    @model_validator(mode="after")
    def _excludes_columns(self) -> Self:
        if self.exclude and not self.wide:
            raise ValueError("`exclude` leaves out columns of a wide table. Add `wide: true`.")
        return self


class Reference(Source):
    labels: dict[str, str] = Field(default_factory=dict)


class Attendance(Section):
    counts: Counts
    timezone: str | None = None
    periods: dict[str, Period] = Field(default_factory=dict, max_length=1_000)
    zones: Source | None = None
    reference: Reference | None = None

    slot_minutes: int = Field(60, ge=1)
    max_missing_share: float = Field(0.1, ge=0, lt=1)
    max_gap_hours: float = Field(6, ge=0)
    outage_min_daily_count: float = Field(100, gt=0)

    min_correlation: Correlation = 0.7
    sweep: Annotated[tuple[Correlation, ...], OneOrMany, Field(max_length=100)] = tuple(
        percent / 100 for percent in range(30, 100, 5)
    )

    min_class_share: Share = 0.02
    min_class_size: int = Field(3, ge=1, le=10**9)
    min_label_share: Share = 0.25
    min_reference_cover: Share = 0.01
    shape_margin: float = Field(0.25, ge=0)
    peak_slots: int = Field(5, ge=1, le=1_000)

    @field_validator("slot_minutes")
    @classmethod
    def _divides_the_day(cls, minutes: int) -> int:
        if _MINUTES_PER_DAY % minutes:
            raise ValueError(f"{minutes} minutes do not divide a day. Try 15, 30, 60 or 120.")
        return minutes

    @model_validator(mode="after")
    def _overlay_has_zones(self) -> Self:
        if self.reference and not self.zones:
            raise ValueError("`reference` is laid over the zones' geometry. Add `zones`.")
        return self
