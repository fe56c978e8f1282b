"""The direct trains that are missing, and those that a station has."""

import numpy as np
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import column, query
from cityprint.app.pages.rail import backdrop

_LINKS_DRAWN = 20
_WHOLE = st.column_config.NumberColumn(format="%.0f")


def missing_links(network: str) -> None:
    links = query(
        """
        select
            name_a || ' – ' || name_b as "Link", distance_km as "km", trains as "Trains",
            expected_trains as "Expected"
        from marts.rail_missing_links
        where network = $network
        order by rank""",
        network=network,
    )
    if links.rows.empty:
        (compared,) = column(
            "select coalesce(compared_pairs, 0) from marts.rail_networks where network = $network",
            network=network,
        )
        widgets.heading(
            "Missing links",
            f"None of the {compared:,} pairs of busy places falls far short of direct trains."
            if compared
            else "These need a timetable, and enough busy stations with positions.",
        )
        return
    drawn = query(
        f"""
        select
            format('{{}} – {{}}: {{}} trains, {{:.0f}} expected',
                name_a, name_b, trains, expected_trains) as label,
            expected_trains - trains as shortfall, st_asgeojson(geom) as shape
        from marts.rail_missing_links
        where network = $network and rank <= {_LINKS_DRAWN}
        order by rank desc""",
        network=network,
    )
    ends = query(
        f"""
        select distinct name as label, lon, lat
        from marts.rail_missing_links
        inner join marts.rail_stations using (network)
        where network = $network and rank <= {_LINKS_DRAWN}
            and station_id in (station_a, station_b)
        order by all""",
        network=network,
    )
    shortfall = drawn.rows["shortfall"]
    left, right = st.columns(backdrop.COLUMNS)
    with left:
        maps.figure(
            "Missing links",
            [
                backdrop.track(network),
                maps.lines(drawn.rows, palette.ACCENT, 1 + 4 * shortfall / max(shortfall.max(), 1)),
                maps.points(ends.rows, "#000000", 2.5),
            ],
            drawn,
            caption=f"Up to {_LINKS_DRAWN}, wider for a larger shortfall. "
            "Straight lines ignore terrain.",
            size_px=backdrop.SIZE_PX,
        )
    with right:
        widgets.table(
            "Largest shortfalls",
            links,
            "Direct trains, against what size and distance predict.",
            column_config={"km": _WHOLE, "Expected": _WHOLE, "Link": {"width": 230}},
            height=min(35 * len(links.rows) + 38, backdrop.SIZE_PX[1]),
        )


def direct_reach(network: str) -> None:
    stations = query(
        """
        select station_id, name, lon, lat from marts.rail_stations
        where network = $network
        order by trains desc, strength desc, station_id""",
        network=network,
    ).rows
    left, right = st.columns(backdrop.COLUMNS)
    with right:
        names = dict(zip(stations["station_id"], stations["name"], strict=True))
        station = widgets.choose("Station", names, "station")
        reach = query(
            """
            select name as "Station", trains as "Direct trains", lon, lat
            from direct_trains($network, $station)""",
            network=network,
            station=station,
        )
        widgets.table(
            "Direct trains",
            reach,
            column_order=("Station", "Direct trains"),
            height=min(35 * len(reach.rows) + 38, backdrop.SIZE_PX[1] - 50),
        )
    rows, radius = reach.rows[::-1], backdrop.dot_px(network)
    trains = rows["Direct trains"]
    most = max(trains, default=1)
    share = np.log(trains) / np.log(max(most, 2))
    labelled = rows.assign(label=rows["Station"] + ": " + trains.astype(str))
    origin = stations[stations["station_id"] == station].assign(label=names[station])
    steps = sorted({round(most**power) for power in (0, 0.25, 0.5, 0.75, 1)})
    with left:
        maps.figure(
            "Direct reach",
            [
                backdrop.track(network),
                maps.points(labelled, palette.ramp(share), radius + 1),
                maps.points(origin, palette.ACCENT, radius + 5),
            ],
            reach,
            caption=f"{names[station]} reaches {len(rows):,} of the other {len(stations) - 1:,} "
            "stations without a change. Colours count the trains.",
            legend=dict(
                zip(steps, palette.ramp(np.log(steps) / np.log(max(most, 2))), strict=True)
            ),
            size_px=backdrop.SIZE_PX,
        )
