"""How labels and weeks changed between two periods."""

import altair as alt
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import query

_MOVERS = 200


def flows(earlier: str, later: str, labels: list[str]) -> None:
    result = query(
        """
        select from_label, to_label, zones, median_correlation, volume_change
        from marts.attendance_flows
        where from_period = $earlier and to_period = $later
        order by zones desc, from_label, to_label""",
        earlier=earlier,
        later=later,
    )
    order = sorted(labels, key=lambda label: label == "others")
    base = alt.Chart(result.rows, height=420).encode(
        x=alt.X(
            "to_label:N",
            title=later,
            sort=order,
            axis=alt.Axis(labelAngle=-30, labelLimit=160, labelOverlap=False),
        ),
        y=alt.Y("from_label:N", title=earlier, sort=order, axis=alt.Axis(labelLimit=160)),
        tooltip=[
            "from_label:N",
            "to_label:N",
            "zones:Q",
            alt.Tooltip("median_correlation:Q", format=".2f"),
            alt.Tooltip("volume_change:Q", format="+.0%"),
        ],
    )
    cells = base.mark_rect(stroke="white", strokeWidth=2).encode(
        color=alt.condition(
            "datum.from_label == datum.to_label",
            alt.value(palette.NEUTRAL),
            alt.value(palette.ACCENT),
        ),
        opacity=alt.Opacity("zones:Q", scale=alt.Scale(type="sqrt", range=[0.1, 0.8]), legend=None),
    )
    widgets.figure(
        "Flows between labels",
        cells + base.mark_text(color="black", fontSize=13).encode(text="zones:Q"),
        result,
        caption="Zones by their label in each period. Grey ones kept it.",
    )


def movers(earlier: str, later: str) -> None:
    result = query(
        """
        select name, from_label, to_label, correlation, 100 * volume_change as volume_percent
        from marts.attendance_transitions
        join marts.attendance_zone_shapes using (zone_id)
        where from_period = $earlier and to_period = $later and correlation is not null
        order by correlation, zone_id
        limit $most""",
        earlier=earlier,
        later=later,
        most=_MOVERS,
    )
    widgets.table(
        "The weeks that changed most",
        result,
        "By the correlation between a zone's own two weeks. Near 1, a new label means little.",
        height=250,
        column_config={
            "name": "Zone",
            "from_label": "From",
            "to_label": "To",
            "correlation": st.column_config.NumberColumn("Correlation", format="%.2f"),
            "volume_percent": st.column_config.NumberColumn("Volume", format="%+.0f%%"),
        },
    )
