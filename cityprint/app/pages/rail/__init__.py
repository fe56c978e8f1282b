"""Rail: how a network divides, what it lacks, and how it grew."""

import streamlit as st

from cityprint.app import widgets
from cityprint.app.data import column, query
from cityprint.app.pages.rail import communities, growth, planning

_FIGURE = st.column_config.NumberColumn(format="%.2f")
_COUNT = st.column_config.NumberColumn(format="localized")


def show() -> None:
    networks = query("""
        select
            network as "Network", trains as "Trains", stations as "Stations",
            station_pairs as "Direct pairs", mean_path as "Mean path",
            random_mean_path as "Random path", diameter as "Diameter", clustering as "Clustering",
            random_clustering as "Random clustering", gamma as "γ"
        from marts.rail_networks
        order by network""")
    widgets.table(
        "Networks",
        networks,
        "Paths count the trains that a journey takes. A small world has paths near those of a "
        "random graph of its size, and far more clustering.",
        column_config=dict.fromkeys(networks.rows.columns[1:], _FIGURE)
        | dict.fromkeys(("Trains", "Stations", "Direct pairs", "Diameter"), _COUNT),
    )
    if networks.rows.empty:
        return
    controls = st.columns(3)
    with controls[0]:
        network = widgets.choose("Network", networks.rows["Network"], "network")
    with controls[1]:
        method = widgets.choose("Method", communities.METHODS, "method")
    with controls[2]:
        levels = column(
            """
            select level from marts.rail_partitions
            where network = $network and method = $method
            order by is_default desc, level""",
            network=network,
            method=method,
        )
        prefix = "η = " if method == "radicchi" else ""
        names = {level: f"{prefix}{level:g}" for level in sorted(levels)}
        level = widgets.choose("Level", names, "level", default=levels[0])

    communities.show(network, method, level)
    planning.missing_links(network)
    planning.direct_reach(network)
    growth.distribution(network)
    growth.spectrum(network)
