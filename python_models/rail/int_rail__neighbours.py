"""Each station's nearest stations, one row per network."""

from typing import Any

from cityprint.rail.nearness import in_space, nearest
from cityprint.rail.networks import Network, per_network


def model(dbt: Any, session: Any) -> Any:
    stations = dbt.ref("int_rail__stations")

    def analyse(network: Network) -> list[Any]:
        points = in_space(*network.positions(stations))
        return [nearest(points, network.settings["amid_neighbours"])]

    return per_network(
        dbt.source("rail", "rail_amid_settings"),
        analyse,
        "station_no integer[], neighbour_no integer[]",
    )
