"""What each zone is used for, and how that changed between periods."""

from itertools import pairwise

import pandas as pd
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import column, query
from cityprint.app.pages.attendance import change, classes, zone, zone_maps


def show() -> None:
    periods = query("from marts.attendance_periods order by position").rows.set_index("period")
    labels = column("select label from marts.attendance_classes order by class_id")
    colours = palette.categories(labels, neutral=["others"])
    shown = _chosen_periods(list(periods.index))
    _headlines(periods.loc[shown], len(labels))

    has_geometry = bool(
        column("select 1 from marts.attendance_zone_shapes where geom is not null limit 1")
    )
    clicks = []
    if has_geometry:
        for period, place in zip(shown, st.columns(len(shown)), strict=True):
            with place:
                clicks.append(zone_maps.labels(period, periods.loc[period], colours))
    else:
        st.info("Add `zones` to the study, with polygons or positions, to see maps.")
    zone.show(colours, clicks)
    classes.weeks(colours)
    if len(shown) == 2:
        left, right = st.columns(2) if has_geometry else (st.container(), None)
        with left:
            change.flows(shown[0], shown[1], list(colours))
        if right:
            with right:
                zone_maps.changes(*shown)
        change.movers(*shown)
    zone.unusual()
    left, right = st.columns(2)
    with left:
        classes.sweep()
    with right:
        classes.labelling(colours)


def _chosen_periods(names: list[str]) -> list[str]:
    if len(names) <= 2:
        return names
    pairs = {f"{earlier} to {later}": [earlier, later] for earlier, later in pairwise(names)}
    return pairs[widgets.choose("Periods", list(pairs), "periods")]


def _headlines(periods: pd.DataFrame, class_count: int) -> None:
    for name, days in periods["days_with_data"].items():
        if days < 7:
            amount = "under a week of data" if days else "no data"
            st.warning(widgets.plain(f"The period {name} has {amount}."))
    figures = {
        "Zones": f"{column('select count(*) from marts.attendance_zone_shapes')[0]:,}",
        "Classes of week": f"{class_count:,}",
    }
    if len(periods) == 2 and pd.notna(volume := periods["volume_change"].iloc[1]):
        (changed,) = column(
            """
            select count(*) from marts.attendance_transitions
            where to_period = $period and is_changed""",
            period=periods.index[1],
        )
        figures |= {"Zones that changed label": f"{changed:,}", "Volume": f"{volume:+.0%}"}
    for place, (name, value) in zip(st.columns(4), figures.items(), strict=False):
        place.metric(name, value)
