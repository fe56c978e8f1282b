"""Laws and simulations of trains per station, one row per network and model."""

from typing import Any

from cityprint.rail.fits import fits
from cityprint.rail.networks import Network, per_network


def model(dbt: Any, session: Any) -> Any:
    stops = dbt.ref("int_rail__pattern_stops")

    def analyse(network: Network) -> Any:
        return fits(network.patterns(stops), network.settings["simulations"])

    return per_network(
        dbt.source("rail", "rail_growth_settings"),
        analyse,
        """model varchar, ks_distance double, log_likelihood double,
        trains bigint[], share double[], share_at_least double[],
        parameters struct(
            gamma double, gamma_low double, gamma_high double, model_stations double,
            rate double, exponent double, log_mean double, log_sd double
        )""",
    )
