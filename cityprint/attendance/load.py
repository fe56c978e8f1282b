"""The steps that fill the attendance tables of `raw`."""

from collections.abc import Mapping
from functools import partial

from cityprint.attendance import counts
from cityprint.attendance.study import Attendance, Reference
from cityprint.errors import InputError, suggestion
from cityprint.sources import geometry
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw
from cityprint.warehouse.steps import Step, settings_step

_STAGES = {
    "slot": ("slot_minutes",),
    "gap": ("max_missing_share", "max_gap_hours"),
    "outage": ("outage_min_daily_count",),
    "class": ("min_correlation", "sweep"),
    "label": (
        "min_class_share",
        "min_class_size",
        "min_label_share",
        "min_reference_cover",
        "shape_margin",
        "peak_slots",
    ),
}


def steps(attendance: Attendance) -> list[Step]:
    spans: Mapping[str, tuple[object, object]] = attendance.periods or {"all": (None, None)}
    periods = (
        {"position": position, "period": name, "first_day": first, "last_day": last}
        for position, (name, (first, last)) in enumerate(spans.items(), start=1)
    )
    found = [
        settings_step("attendance_period_settings", *periods),
        *(
            settings_step(f"attendance_{stage}_settings", {k: getattr(attendance, k) for k in keys})
            for stage, keys in _STAGES.items()
        ),
    ]
    if zones := attendance.zones:
        load = partial(_load_zones, source=zones)
        found.append(Step("Reading zones", ("attendance_shapes",), zones, load))
    if reference := attendance.reference:
        load = partial(_load_reference, source=reference)
        found.append(Step("Reading land uses", ("attendance_reference",), reference, load))
    load = partial(counts.load, source=attendance.counts, timezone=attendance.timezone)
    inputs = (attendance.counts, attendance.timezone)
    return [*found, Step("Reading counts", counts.TABLES, inputs, load)]


def _load_zones(raw: Raw, source: Source) -> None:
    table = Table(raw, source, ["id"], ["name", *geometry.POSITION])
    rows = raw.view(f"""
        select {table.id("id")} as zone_id, {table.text("name")} as name,
            {geometry.geometry(table)} as geom
        from {table.view}""")
    raw.note_rows(
        table.label, "zones with no id, set aside", f"select name from {rows} where zone_id is null"
    )
    if not raw.insert("attendance_shapes", f"from {rows} where zone_id is not null"):
        raise InputError(f"{table.place('id')} holds no ids. Name another column under `columns`.")


def _load_reference(raw: Raw, source: Reference) -> None:
    table = Table(raw, source, ["label"])
    rows = raw.materialise(f"""
        select {table.category("label")} as label, {geometry.polygons(table)} as geom
        from {table.view}""")
    usable = "label is not null and geom is not null"
    present = [label for (label,) in raw.rows(f"select distinct label from {rows} where {usable}")]
    if not present:
        raise InputError(f"{table.place('label')} labels no polygon. Name another under `columns`.")
    unused = sorted(source.labels.keys() - set(present))
    if unused and len(unused) == len(source.labels):
        raise InputError(
            f"`labels` renames `{unused[0]}`, which {table.place('label')} does not hold. "
            + suggestion(unused[0], sorted(present)[:30])
        )
    raw.note(table.label, "entries of `labels` that no polygon has", len(unused), ", ".join(unused))
    raw.note_rows(
        table.label,
        "rows with no label or no polygon, set aside",
        f"select label from {rows} where not ({usable})",
    )
    raw.insert(
        "attendance_reference",
        f"select coalesce(map(?::varchar[], ?::varchar[])[label], label) as label, geom "
        f"from {rows} where {usable}",
        [list(source.labels), list(source.labels.values())],
    )
