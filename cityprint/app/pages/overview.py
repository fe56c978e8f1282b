"""What the study holds, what it found, and what was set aside."""

import streamlit as st

from cityprint.app import widgets
from cityprint.app.data import query

_HOLDINGS = """
    select 'streets' as lens, 'Cities' as things, count(*) as total from marts.street_cities
    union all select 'streets', 'Street nodes', count(*) from marts.street_nodes
    union all select 'rail', 'Stations', count(*) from marts.rail_stations
    union all select 'rail', 'Station pairs', count(*) from marts.rail_links
    union all select 'imagery', 'Images', count(*) from marts.images
    union all select 'imagery', 'Visual types', count(*) from marts.image_types
    union all select 'attendance', 'Zones', count(*) from marts.attendance_zone_shapes
    union all select 'attendance', 'Periods', count(*) from marts.attendance_periods
    union all select 'places', 'Places', count(*) from marts.places"""


def show() -> None:
    holdings = query(_HOLDINGS)
    findings = query("select lens, finding from marts.findings order by position")
    for lens, found in findings.rows.groupby("lens", sort=False):
        held = holdings.rows[holdings.rows["lens"] == lens]
        totals, sentences = st.container(border=True).columns([1, 2.6])
        with totals:
            widgets.heading(str(lens).title())
            row = st.container(horizontal=True)
            for things, total in zip(held["things"], held["total"], strict=True):
                row.metric(things, f"{total:,}", width="content")
        sentences.markdown("\n".join(f"- {widgets.plain(text)}" for text in found["finding"]))
    widgets.offer("Findings", holdings, findings)

    quality = query("from marts.data_quality order by lens, rows desc, source, problem")
    if quality.rows.empty:
        widgets.heading("Data quality", "Nothing was repaired, merged or set aside.")
    else:
        caption = "Everything that was repaired, merged or set aside."
        widgets.table("Data quality", quality, caption)
