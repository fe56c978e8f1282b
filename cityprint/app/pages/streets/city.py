"""One city: its streets by betweenness, its orientation rose and its metrics."""

import altair as alt
import numpy as np
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import query

# More than a screen can tell apart, and few enough to draw at once.
MAX_STREETS = 15_000


def show() -> None:
    cities = query("""
        select city_id, name, node_count from marts.street_features order by name, city_id""").rows
    names = dict(zip(cities["city_id"], cities["name"], strict=True))
    largest = cities["city_id"][cities["node_count"].idxmax()]
    city = widgets.choose("City", names, key="city", default=largest)
    left, right = st.columns([2, 1])
    with left:
        _streets(city, names[city])
    with right:
        _rose(city)
        _metrics(city)


def _streets(city: str, name: str) -> None:
    streets = query(
        f"""
        with streets as (
            select edge_id, name, geom, count(*) over () as streets, betweenness
            from (
                select * from marts.street_edges where city_id = $city
                -- A two-way street is drawn once, by its busier direction.
                qualify is_one_way or 1 = row_number() over (
                    partition by least(from_node, to_node), greatest(from_node, to_node), length_m,
                        is_one_way
                    order by betweenness desc, edge_id)
            )
            order by betweenness desc, edge_id limit {MAX_STREETS}
        )
        select name, betweenness, streets, st_asgeojson(st_simplify(geom, 0.00005)) as shape
        from streets order by betweenness nulls first, edge_id""",
        city=city,
    )
    rows, title = streets.rows, f"The streets of {name}"
    if rows.empty:
        widgets.heading(title)
        st.info("No street of the study's network has both ends in this city.")
        return
    top = rows["betweenness"].fillna(0).max() or 1
    # Most streets carry next to nothing, so a linear scale would show only the top few.
    strength = np.sqrt(rows["betweenness"].astype(float) / top)
    shares = rows["betweenness"].map("{:.2%} of routes".format, na_action="ignore")
    labels = (
        rows["name"].fillna("Unnamed") + ": " + shares.astype(object).fillna("outside the core")
    )
    steps = np.linspace(0, 1, 5)
    legend = dict(zip((f"{top * step**2:.1%}" for step in steps), palette.ramp(steps), strict=True))
    caption = "Edge betweenness: the share of all shortest routes that use each street."
    if (count := rows["streets"][0]) > len(rows):
        caption += f" These are the busiest {len(rows):,} of {count:,}."
    maps.figure(
        title,
        [maps.lines(rows.assign(label=labels), palette.ramp(strength), 1 + 4 * strength.fillna(0))],
        streets,
        caption=caption,
        legend=legend | {"outside the core": palette.NEUTRAL},
        size_px=(660, 720),
    )


def _rose(city: str) -> None:
    bins = query(
        """
        select bearing_deg, share from marts.street_orientations
        where city_id = $city and share is not null order by bearing_deg""",
        city=city,
    )
    chart = (
        alt.Chart(bins.rows, height=280)
        .transform_calculate(
            start="(datum.bearing_deg - 5) * PI / 180", end="(datum.bearing_deg + 5) * PI / 180"
        )
        .mark_arc(color=palette.MAIN, stroke="white", strokeWidth=0.5)
        .encode(
            alt.Theta("start:Q", scale=None, stack=None),
            alt.Theta2("end:Q"),
            alt.Radius("share:Q", scale=alt.Scale(type="sqrt", zero=True), stack=None),
            tooltip=[
                alt.Tooltip("bearing_deg:Q", title="Degrees from north"),
                alt.Tooltip("share:Q", format=".1%"),
            ],
        )
    )
    caption = "North is up. Area is the share of segments."
    widgets.figure("Orientation", chart, bins, caption=caption)


def _metrics(city: str) -> None:
    metrics = query(
        """
        unpivot (
            select columns(* exclude (city_id, name))::double
            from marts.street_features where city_id = $city
        ) on columns(*) into name "Metric" value "Value"
        """,
        city=city,
    )
    shown = {"Value": st.column_config.NumberColumn(format="%.6g")}
    widgets.table("Metrics", metrics, height=340, column_config=shown)
