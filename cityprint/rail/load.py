"""The steps that fill the rail tables of `raw`."""

from collections.abc import Callable
from typing import Any

from cityprint.errors import InputError
from cityprint.rail import gtfs, tables
from cityprint.rail.study import Network, Rail
from cityprint.warehouse.raw import Raw
from cityprint.warehouse.steps import Step, settings_step

_STAGES = {
    "growth": ("simulations",),
    "spectrum": ("whole_spectrum_stations",),
    "community": (
        "radicchi_levels",
        "spectral_levels",
        "spectral_threshold",
        "spectral_min_stations",
        "spectral_min_modularity",
    ),
    "hub": ("hub_participation", "hub_share"),
    "amid": ("amid_neighbours", "amid_share"),
    "gap": (
        "place_radius_km",
        "min_distance_km",
        "max_distance_km",
        "busiest_share",
        "max_service_share",
        "min_shortfall",
        "links_per_place",
    ),
}
_NEED_TRAINS = ("growth", "gap")


def steps(rail: Rail) -> list[Step]:
    return [
        settings_step("rail_network_settings", *(_about(*entry) for entry in rail.items())),
        *(_settings(rail, stage, keys) for stage, keys in _STAGES.items()),
        _reading(rail, "gtfs", "Reading GTFS feeds", gtfs.TABLES, gtfs.load_feed),
        _reading(rail, "timetable", "Reading timetables", ("rail_calls",), tables.load_timetable),
        _reading(rail, "pairs", "Reading station pairs", ("rail_pairs",), tables.load_pairs),
        _reading(rail, "stations", "Reading stations", ("rail_listed",), tables.load_stations),
    ]


def _about(name: str, network: Network) -> dict[str, Any]:
    is_listed = isinstance(network.modes, tuple)
    return {
        "network": name,
        "kind": network.kind,
        "train": network.train if network.gtfs else None,
        "service_date": network.date,
        "modes": "listed" if is_listed else network.modes,
        "route_types": network.modes if is_listed else None,
    }


def _settings(rail: Rail, stage: str, keys: tuple[str, ...]) -> Step:
    rows = (
        {"network": name} | {key: getattr(network, key) for key in keys}
        for name, network in rail.items()
        if not (network.pairs and stage in _NEED_TRAINS)
    )
    return settings_step(f"rail_{stage}_settings", *rows)


def _reading(
    rail: Rail, key: str, title: str, filled: tuple[str, ...], load: Callable[[Raw, str, Any], None]
) -> Step:
    """One step for all the networks' sources under `key`, since they share their tables."""
    sources = {name: source for name, network in rail.items() if (source := getattr(network, key))}

    def run(raw: Raw) -> None:
        for name, source in sources.items():
            # A session each frees one network's temporary tables before the next is read.
            with Raw.session(raw.con, raw.scratch) as own:
                try:
                    load(own, name, source)
                except InputError as error:
                    raise InputError(f"rail.{name}: {error}") from None
            for (place, problem), (rows, example) in own.notes.items():
                raw.note(f"{name}: {place}", problem, rows, example)

    return Step(title, filled, sources, run)
