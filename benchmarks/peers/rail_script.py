"""The rail lens as an analyst would script it with pandas, scipy and igraph.

Where cityprint itself uses only numpy and scipy (fitted laws, spectra, missing links), the script
calls the same functions, so those steps cost both sides the same.
"""

from itertools import islice
from pathlib import Path
from typing import Any

import igraph
import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from cityprint.rail import gaps, spectral
from cityprint.rail.fits import fits
from cityprint.rail.graph import Patterns, modularity
from cityprint.rail.nearness import in_space, nearest
from cityprint.rail.study import Network

DEFAULTS = {key: field.default for key, field in Network.model_fields.items()}
_COLUMNS = {"Train No": "train", "Station Code": "station", "SEQ": "sequence"}
_LAWS = 4


def read_calls(timetable: Path) -> tuple[pd.DataFrame, sparse.csr_array, pd.Index]:
    calls = pd.read_csv(timetable, usecols=list(_COLUMNS), keep_default_na=False)
    calls = calls.rename(columns=_COLUMNS).sort_values(["train", "sequence"])
    calls["station"], ids = pd.factorize(calls["station"], sort=True)
    cells = pd.factorize(calls["train"])[0], calls["station"]
    return calls, sparse.csr_array((np.ones(len(calls), np.int64), cells)).sign(), ids


def project(stops: sparse.csr_array) -> tuple[sparse.coo_array, igraph.Graph]:
    upper = sparse.triu(stops.T @ stops, 1).tocsr().tocoo()
    return upper, igraph.Graph(upper.shape[0], np.c_[upper.row, upper.col])


def path_figures(giant: igraph.Graph) -> tuple[float, int]:
    """One histogram gives both figures, in half the time of asking for each."""
    histogram = giant.path_length_hist(directed=False)
    return histogram.mean, int(max(start for start, _, count in histogram.bins() if count))


def analyse(timetable: Path, stations: Path) -> dict[str, Any]:
    calls, stops, ids = read_calls(timetable)
    points = _points(stations, ids)
    upper, graph = project(stops)
    weights, trains = (upper + upper.T).tocsr(), upper.data.tolist()
    patterns = Patterns(stops, np.ones(stops.shape[0], np.int64))

    mean_path, diameter = path_figures(graph.connected_components().giant())
    barrat = graph.transitivity_local_undirected(mode="zero", weights=trains)
    laws = list(islice(fits(patterns, 0), _LAWS))
    louvain = graph.community_multilevel(trains, return_levels=True)[::-1]
    rules = spectral.Rules(*(DEFAULTS[f"spectral_{key}"] for key in spectral.Rules._fields))
    levels = spectral.spectral_levels(weights, DEFAULTS["spectral_levels"], rules)
    partitions = {
        "louvain": [np.array(level.membership) for level in louvain],
        "radicchi": _radicchi(weights, upper),
        "spectral": [labels for labels, _ in levels],
    }
    neighbours = nearest(points, DEFAULTS["amid_neighbours"])
    gap_rules = gaps.Rules(*(DEFAULTS[key] for key in gaps.Rules._fields))
    legs = calls.assign(next=calls.groupby("train")["station"].shift(-1)).dropna()
    return {
        "figures": [mean_path, diameter, np.mean(barrat), laws[-1].parameters["gamma"]],
        "clustering": np.mean(graph.transitivity_local_undirected(mode="zero")),
        "modularity": {m: [modularity(weights, p) for p in ps] for m, ps in partitions.items()},
        "spectrum": spectral.spectrum(weights, DEFAULTS["whole_spectrum_stations"]),
        "simulations": _simulations(np.diff(stops.indptr), laws[-1].parameters),
        "participation": _participation(weights, partitions["louvain"][0]),
        "geography": [_geography(p, points, neighbours) for ps in partitions.values() for p in ps],
        "segments": pd.DataFrame(np.sort(legs[["station", "next"]], axis=1)).drop_duplicates(),
        "gaps": gaps.missing_links(patterns, points, gap_rules),
    }


def _points(stations: Path, ids: pd.Index) -> Any:
    features = pd.read_json(stations, typ="series")["features"]
    at = {f["properties"]["code"]: f["geometry"]["coordinates"] for f in features if f["geometry"]}
    return in_space(*np.transpose([at.get(station, (np.nan, np.nan)) for station in ids]))


def _radicchi(weights: sparse.csr_array, upper: sparse.coo_array) -> list[Any]:
    a, b, trains = upper.row, upper.col, upper.data
    squares, products = weights.power(2).sum(axis=1), (weights @ weights).toarray()[a, b]
    with np.errstate(divide="ignore"):
        strength = trains / np.sqrt(squares[a] + squares[b] - 2 * products - 2 * trains**2)
    return [
        connected_components(sparse.coo_array((trains[kept], (a[kept], b[kept])), upper.shape))[1]
        for kept in (strength >= eta for eta in DEFAULTS["radicchi_levels"])
    ]


def _simulations(stops: Any, parameters: dict[str, float]) -> list[Any]:
    rng, gamma = np.random.default_rng(0), parameters["gamma"]
    count, runs = round(parameters["model_stations"]), []
    for _ in range(DEFAULTS["simulations"]):
        # One stop at a time is a Pólya urn, which can be drawn at once.
        runs.append(rng.multinomial(stops.sum(), rng.dirichlet(np.full(count, 1 / gamma))))
        for is_distinct in (False, True):
            draws = iter(rng.random(2 * stops.sum()).tolist())
            picks: list[int] = []
            for wanted in rng.permutation(stops).tolist():
                total, train = count + gamma * len(picks), list[int]()
                while len(train) < wanted:
                    draw = next(draws) * total
                    station = int(draw) if draw < count else picks[int((draw - count) / gamma)]
                    if not is_distinct or station not in train:
                        train.append(station)
                picks += train
            runs.append(np.bincount(picks))
    return runs


def _participation(weights: sparse.csr_array, labels: Any) -> Any:
    members = sparse.csr_array((np.ones(len(labels)), (np.arange(len(labels)), labels)))
    return 1 - (weights @ members).power(2).sum(axis=1) / np.maximum(weights.sum(axis=1), 1) ** 2


def _geography(labels: Any, points: Any, neighbours: Any) -> tuple[pd.Series, pd.Series]:
    """Each community's radius, and the community that surrounds each station."""
    radius = pd.DataFrame(points).groupby(labels).var().sum(axis=1) ** 0.5
    around = pd.DataFrame({"at": neighbours[0], "community": labels[neighbours[1]]}).value_counts()
    return radius, around[around >= DEFAULTS["amid_share"] * DEFAULTS["amid_neighbours"]]
