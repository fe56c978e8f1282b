"""Maps of the zones: by label in one period, and by the change between two."""

from collections.abc import Mapping

import pandas as pd

from cityprint.app import maps, palette
from cityprint.app.data import Result, column, query

# More outlines than this are too small to see, and too heavy to send. They become dots.
_MAX_OUTLINES = 3_000
_FAINT = "#E8E8E8"
_SIZE_PX = (480, 380)


def labels(period: str, span: pd.Series, colours: Mapping[str, str]) -> str | None:
    """Returns the id of the zone that was clicked."""
    zones = query(
        f"""
        select zone_id as id, name, coalesce(label, 'not classified') as kind, {_drawn()}
        from marts.attendance_zones
        join marts.attendance_zone_shapes using (zone_id)
        where period = $period and geom is not null
        order by zone_id""",
        period=period,
    )
    return _figure(
        f"Labels: {period}",
        zones,
        {**colours, "not classified": _FAINT},
        f"{span['first_day']:%-d %B %Y} to {span['last_day']:%-d %B %Y}. Click on a zone.",
        click_key=f"map {period}",
    )


def changes(earlier: str, later: str) -> None:
    zones = query(
        f"""
        select
            name,
            case
                when is_changed then from_label || ' → ' || to_label
                when not is_changed then 'same label'
                else 'not classified'
            end as kind,
            {_drawn()}
        from marts.attendance_transitions
        join marts.attendance_zone_shapes using (zone_id)
        where from_period = $earlier and to_period = $later and geom is not null
        order by zone_id""",
        earlier=earlier,
        later=later,
    )
    still = {"same label": _FAINT, "not classified": "#F7F7F7"}
    moves = [kind for kind in zones.rows["kind"].value_counts().index if kind not in still]
    colours = palette.categories(moves[:7]) | still
    _figure("Where labels changed", zones, colours, "Each zone by the change that it made.")


def _drawn() -> str:
    """The columns that place a zone: `shape` for an outline, or else `lon` and `lat`."""
    (count,) = column("select count(geom) from marts.attendance_zone_shapes")
    dot = "st_x(st_pointonsurface(geom)) as lon, st_y(st_pointonsurface(geom)) as lat"
    if count > _MAX_OUTLINES:
        return f"null as shape, {dot}"
    return f"if(st_dimension(geom) = 2, {maps.shape()}, null) as shape, {dot}"


def _figure(
    title: str,
    zones: Result,
    colours: Mapping[str, str],
    caption: str,
    click_key: str | None = None,
) -> str | None:
    rows = zones.rows.assign(
        label=zones.rows["name"] + ": " + zones.rows["kind"],
        colour=zones.rows["kind"].map(colours).fillna(palette.NEUTRAL),
    )
    outlined, dotted = rows[rows["shape"].notna()], rows[rows["shape"].isna()]
    layers = [
        maps.areas(outlined, outlined["colour"]),
        maps.points(dotted, dotted["colour"], 7 if len(dotted) < 300 else 2),
    ]
    present = set(rows["kind"])
    legend = {kind: colour for kind, colour in colours.items() if kind in present}
    if present - colours.keys():
        legend["rarer changes"] = palette.NEUTRAL
    return maps.figure(
        title, layers, zones, caption=caption, legend=legend, size_px=_SIZE_PX, click_key=click_key
    )
