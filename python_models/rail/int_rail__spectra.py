"""The spectrum and first eigenvector, one row per network."""

from typing import Any

from cityprint.rail.networks import Network, per_network
from cityprint.rail.spectral import spectrum


def model(dbt: Any, session: Any) -> Any:
    stations, links = dbt.ref("int_rail__stations"), dbt.ref("int_rail__links")

    def analyse(network: Network) -> list[Any]:
        whole_up_to = network.settings["whole_spectrum_stations"]
        return [spectrum(network.weights(stations, links), whole_up_to)]

    return per_network(
        dbt.source("rail", "rail_spectrum_settings"),
        analyse,
        "rank integer[], eigenvalue double[], eigenvector double[]",
    )
