"""Communities on a map, their hubs, and the methods side by side."""

import altair as alt
import pandas as pd
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import query
from cityprint.app.pages.rail import backdrop

METHODS = {"louvain": "Louvain", "spectral": "Spectral", "radicchi": "Radicchi"}

_CHOSEN = "network = $network and method = $method and level = $level"
_HUBS_MARKED = 15
_FIGURE = st.column_config.NumberColumn(format="%.2f")
_WHOLE = st.column_config.NumberColumn(format="%.0f")


def show(network: str, method: str, level: float) -> None:
    chosen = {"network": network, "method": method, "level": level}
    profiles = query(
        f"""
        select
            community as "No.", main_station as "Main station", stations as "Stations",
            compactness as "Compactness", is_neutral as "Neutral limb"
        from marts.rail_community_profiles
        where {_CHOSEN}
        order by community""",
        **chosen,
    )
    left, right = st.columns(backdrop.COLUMNS)
    with left:
        _map(profiles.rows, network, method, level)
    with right:
        widgets.table(
            "Communities by size",
            profiles,
            "Compactness runs from 0, by chance, to 1, for one spot.",
            column_config={"Compactness": _FIGURE},
            column_order=[*profiles.rows][: None if method == "spectral" else -1],
            height=_height(profiles.rows),
        )
        _methods(network)
    left, right = st.columns(2)
    with left:
        _hubs(network)
    with right:
        _outsiders(network, method, level)


def _map(profiles: pd.DataFrame, network: str, method: str, level: float) -> None:
    stations = query(
        f"""
        select
            station_id, name || ' · community ' || community as label, community, lon, lat,
            is_hub and row_number() over (order by is_hub desc, outside_strength desc, station_id)
                <= {_HUBS_MARKED} as is_main_hub
        from marts.rail_communities
        inner join marts.rail_stations using (network, station_id)
        where {_CHOSEN}
        order by community desc, station_id""",
        network=network,
        method=method,
        level=level,
    )
    # Black is kept for the hubs' rings, and the largest communities have a colour to themselves.
    own, reused = palette.CATEGORIES[:-1], palette.CATEGORIES[4:-1]
    colours = {
        number: own[rank] if rank < len(own) else reused[rank % len(reused)]
        for rank, number in enumerate(profiles.loc[profiles["Stations"] > 1, "No."])
    }
    names = dict(zip(profiles["No."], profiles["Main station"], strict=True))
    legend = {f"{number} {names[number]}": colours[number] for number in [*colours][: len(own)]}
    if len(colours) < len(profiles):
        legend["alone"] = palette.NEUTRAL
    rows, radius = stations.rows, backdrop.dot_px(network)
    hubs = rows[rows["is_main_hub"]]
    maps.figure(
        "Communities",
        [
            backdrop.track(network),
            backdrop.framed(maps.points(rows, rows["community"].map(colours), radius)),
            maps.points(hubs, "#000000", radius + 4),
            maps.points(hubs, hubs["community"].map(colours), radius + 2),
        ],
        stations,
        caption=f"{METHODS[method]} finds {len(profiles):,}. Rings mark the main hubs."
        + (" Smaller communities share colours." if len(colours) > len(own) else ""),
        legend=legend,
        size_px=backdrop.SIZE_PX,
    )


def _methods(network: str) -> None:
    partitions = query(
        """
        select method, level, communities, modularity, compactness
        from marts.rail_partitions
        where network = $network
        order by method, level""",
        network=network,
    )
    chart = (
        alt.Chart(partitions.rows, height=280)
        .mark_line(point=True)
        .encode(
            alt.X(
                "communities",
                title="Communities",
                scale=alt.Scale(type="log", nice=False, padding=12),
            ),
            alt.Y("modularity", title="Modularity"),
            alt.Color("method", title=None, legend=alt.Legend(orient="top")),
            tooltip=["method", "level", "communities", alt.Tooltip("modularity", format=".2f")],
        )
    )
    widgets.figure("Methods compared", chart, partitions, caption="Each dot is a level.")


def _hubs(network: str) -> None:
    hubs = query(
        """
        select
            name as "Station", trains as "Trains", participation as "Participation",
            100 * outside_strength / strength as "% to other communities"
        from marts.rail_stations
        where network = $network and is_hub
        order by outside_strength desc, station_id""",
        network=network,
    )
    caption = "Strong stations whose trains spread over several Louvain communities."
    if hubs.rows.empty:
        widgets.heading("Hubs", "No strong station spreads its trains over several communities.")
        return
    formats = {"Participation": _FIGURE, "% to other communities": _WHOLE}
    widgets.table("Hubs", hubs, caption, column_config=formats, height=_height(hubs.rows))


def _outsiders(network: str, method: str, level: float) -> None:
    outsiders = query(
        f"""
        select
            name as "Station", trains as "Trains", community as "Belongs to",
            amid_community as "Lies amid"
        from marts.rail_communities
        inner join marts.rail_stations using (network, station_id)
        where {_CHOSEN} and amid_community is not null
        order by strength desc, station_id""",
        network=network,
        method=method,
        level=level,
    )
    title = "Stations amid another community"
    if outsiders.rows.empty:
        widgets.heading(title, "There are none at this level.")
        return
    caption = "Their trains tie them to other places than their neighbours' do."
    widgets.table(title, outsiders, caption, height=_height(outsiders.rows))


def _height(rows: pd.DataFrame) -> int:
    return 35 * min(len(rows), 6) + 38
