"""Communities, one row per network, method and level."""

from typing import Any

from cityprint.rail.communities import partitions
from cityprint.rail.networks import Network, per_network
from cityprint.rail.spectral import Rules


def model(dbt: Any, session: Any) -> Any:
    stations, links = dbt.ref("int_rail__stations"), dbt.ref("int_rail__links")
    structure = dbt.ref("int_rail__structure")

    def analyse(network: Network) -> Any:
        ((strength,),) = network.columns(structure, "radicchi_strength")
        settings = network.settings
        return partitions(
            network.weights(stations, links),
            strength,
            settings["radicchi_levels"],
            settings["spectral_levels"],
            Rules(*(settings[f"spectral_{rule}"] for rule in Rules._fields)),
        )

    return per_network(
        dbt.source("rail", "rail_community_settings"),
        analyse,
        """method varchar, level double, modularity double,
        community integer[], is_neutral boolean[]""",
    )
