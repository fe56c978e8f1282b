"""Small-world figures and link strengths, one row per network."""

from typing import Any

from cityprint.rail.networks import Network, per_network
from cityprint.rail.structure import structure


def model(dbt: Any, session: Any) -> Any:
    stops = dbt.ref("int_rail__pattern_stops")
    stations, links = dbt.ref("int_rail__stations"), dbt.ref("int_rail__links")

    def analyse(network: Network) -> list[Any]:
        return [structure(network.patterns(stops).stops, network.weights(stations, links))]

    return per_network(
        dbt.source("rail", "rail_network_settings"),
        analyse,
        """mean_path double, diameter integer, random_mean_path double,
        component integer[], weighted_clustering double[], clustering double[],
        station_a integer[], station_b integer[], trains bigint[], radicchi_strength double[]""",
    )
