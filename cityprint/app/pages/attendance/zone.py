"""One zone's week in each period against its class, and the zones that fit no class."""

import altair as alt
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import column, query
from cityprint.app.pages.attendance.week_charts import HOURS, WHEN, spread

_UNUSUAL = 200


def show(colours: dict[str, str], clicks: list[str | None]) -> None:
    zone = _chosen(clicks)
    result = query(
        f"""
        with compared as (
            -- A class of one would only repeat the zone.
            select zones.*, coalesce(nearest_class_id, class_id) as compared_id
            from marts.attendance_zones as zones
            left join (from marts.attendance_anomalies where rank = 1) using (zone_id, period)
            where zone_id = $zone
        )
        select
            period, position, classes.label,
            period || ': ' || coalesce(compared.label, status)
                || if(compared_id <> compared.class_id, ', against ' || classes.label, '') as panel,
            hour_of_week, {WHEN}, signatures.mean_count, z, mean_z, sd_z
        from compared
        join marts.attendance_periods using (period)
        join marts.attendance_signatures as signatures using (zone_id, period)
        join marts.attendance_slots as slots using (slot)
        left join marts.attendance_classes as classes on classes.class_id = compared_id
        left join marts.attendance_class_signatures as weeks
            on weeks.class_id = compared_id and weeks.slot = slots.slot
        where signatures.zone_id = $zone
        order by position, slots.slot""",
        zone=zone,
    )
    tooltip = ["period:N", "starts:N", alt.Tooltip("mean_count:Q", format=",.1f")]
    base = alt.Chart(result.rows, width=440, height=110)
    band = spread(base).encode(
        color=alt.Color("label:N", scale=palette.scale(colours), legend=None)
    )
    line = base.mark_line(color="black", strokeWidth=1.2).encode(x=HOURS, y="z:Q", tooltip=tooltip)
    panels = alt.Facet(
        "panel:N",
        title=None,
        sort=alt.EncodingSortField("position", "min"),
        header=alt.Header(labelFontSize=13, labelAnchor="start", labelLimit=440),
    )
    counts = (
        alt.Chart(result.rows, height=330)
        .mark_line(strokeWidth=1.5)
        .encode(
            x=HOURS,
            y=alt.Y("mean_count:Q", title="Mean count per reading"),
            color=alt.Color(
                "period:N",
                title=None,
                sort=list(result.rows["period"].unique()),
                legend=alt.Legend(orient="top"),
            ),
            tooltip=tooltip,
        )
    )
    left, right = st.columns(2)
    with left:
        widgets.figure(
            "The zone against its class",
            (band + line).facet(panels, columns=1).resolve_axis(x="independent"),
            result,
            caption="Its shape, over the spread of its class or of the nearest large one.",
            width="content",
        )
    with right:
        widgets.figure(
            "The zone's counts", counts, result, caption="The volume that z-scores hide."
        )


def _chosen(clicks: list[str | None]) -> str:
    """The zone in the select box, which follows a new click on a map."""
    zones = query("select zone_id, name from marts.attendance_zone_shapes order by name, zone_id")
    seen = st.session_state.get("clicked zones", [])
    st.session_state["clicked zones"] = clicks
    if new := [zone for zone in clicks if zone and zone not in seen]:
        st.session_state["zone"] = new[0]
    (oddest,) = column("""
        select first(zone_id order by abs(departure_z) desc, zone_id)
        from marts.attendance_anomalies""")
    names = dict(zip(zones.rows["zone_id"], zones.rows["name"], strict=True))
    return str(widgets.choose("Zone", names, "zone", default=oddest))


def unusual() -> None:
    result = query(
        """
        select
            name, period, if(departure_z > 0, 'busier', 'quieter') as is, part_of_week,
            departure_z, label, correlation
        from marts.attendance_anomalies
        join marts.attendance_zone_shapes using (zone_id)
        join marts.attendance_classes on class_id = nearest_class_id
        where rank = 1
        order by abs(departure_z) desc, zone_id, period
        limit $most""",
        most=_UNUSUAL,
    )
    if result.rows.empty:
        return
    widgets.table(
        "Unusual zones",
        result,
        "Weeks that fit no large class, and when each departs most from the nearest one.",
        height=min(250, 38 + 35 * len(result.rows)),
        column_config={
            "name": "Zone",
            "period": "Period",
            "is": "Is",
            "part_of_week": "On",
            "departure_z": st.column_config.NumberColumn("By (z)", format="%+.1f"),
            "label": "Nearest class",
            "correlation": st.column_config.NumberColumn("Correlation with it", format="%.2f"),
        },
    )
