"""Missing links, one row per network."""

from typing import Any

from cityprint.rail.gaps import Rules, missing_links
from cityprint.rail.nearness import in_space
from cityprint.rail.networks import Network, per_network


def model(dbt: Any, session: Any) -> Any:
    stops, stations = dbt.ref("int_rail__pattern_stops"), dbt.ref("int_rail__stations")

    def analyse(network: Network) -> list[Any]:
        points = in_space(*network.positions(stations))
        return [missing_links(network.patterns(stops), points, Rules(**network.settings))]

    return per_network(
        dbt.source("rail", "rail_gap_settings"),
        analyse,
        """place_radius_km double, min_distance_km double, max_distance_km double,
        compared_pairs bigint, station_a integer[], station_b integer[], distance_km double[],
        trains_a bigint[], trains_b bigint[], trains bigint[], expected_trains double[]""",
    )
