"""Laws for the number of trains per station, each fitted by likelihood on 1, 2, 3, ..."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize, minimize_scalar
from scipy.special import log_ndtr, zeta

from cityprint.rail.graph import Floats, Integers, Patterns
from cityprint.rail.growth import VARIANTS, Growth, Variant, fit_gamma, simulate

MIN_STATIONS = 10

# Runs stop once they have placed this many stops, by when their noise is slight.
_SIMULATED_STOPS = 5_000_000


class Fit(NamedTuple):
    """`share` and `share_at_least` hold the law's values at each observed number of `trains`."""

    model: str
    ks_distance: float
    log_likelihood: float | None
    trains: Integers
    share: Floats
    share_at_least: Floats
    parameters: dict[str, float]


def fits(patterns: Patterns, simulations: int) -> Iterator[Fit]:
    """Nothing where too few stations, or too few different counts, leave nothing to fit."""
    histogram = np.bincount(patterns.stops.T @ patterns.trains)[1:]
    every = np.arange(1, len(histogram) + 1)
    k, stations = every[histogram > 0], histogram[histogram > 0]
    if stations.sum() < MIN_STATIONS or len(k) < 3:
        return

    def compared(model: str, pmf: Floats, likelihood: float | None, **parameters: float) -> Fit:
        below = np.cumsum(pmf)
        distance = np.abs(below - np.cumsum(histogram) / stations.sum()).max()
        at_least = np.clip(1 - below + pmf, 0, 1)
        return Fit(model, distance, likelihood, k, pmf[k - 1], at_least[k - 1], parameters)

    def law(model: str, log_pmf: Floats, **parameters: float) -> Fit:
        return compared(model, np.exp(log_pmf), float(stations @ log_pmf[k - 1]), **parameters)

    mean = np.average(k, weights=stations)
    rate = -np.log1p(-1 / mean)
    yield law("exponential", -np.log(mean) - rate * (every - 1), rate=rate)

    exponent = minimize_scalar(lambda s: -stations @ _power_law(k, s), bounds=(1.001, 20)).x
    yield law("power_law", _power_law(every, exponent), exponent=exponent)

    log_mean, log_sd = _fit_lognormal(k, stations)
    yield law("lognormal", _lognormal(every, log_mean, log_sd), log_mean=log_mean, log_sd=log_sd)

    if fit := fit_gamma(k, stations, int(patterns.trains.sum())):
        shared = {"gamma": fit.model.gamma, "model_stations": fit.model.stations}
        interval = {"gamma_low": fit.low, "gamma_high": fit.high}
        yield law("growth", fit.model.served_log_pmf(every), **shared, **interval)
        stops = np.sort(np.repeat(np.diff(patterns.stops.indptr), patterns.trains))
        for variant in VARIANTS:
            pmf = _simulated(variant, fit.model, stops, simulations, len(every))
            yield compared(variant, pmf, None, **shared)


def _power_law(k: Integers, exponent: float) -> Floats:
    return -exponent * np.log(k) - np.log(zeta(exponent))


def _lognormal(k: Integers, log_mean: float, log_sd: float) -> Floats:
    """The lognormal's mass from k − ½ to k + ½, out of its mass above ½."""
    low, high = ((np.log(k + half) - log_mean) / log_sd for half in (-0.5, 0.5))
    # Mirrored into the lower tail, where the difference keeps its precision.
    near, far = log_ndtr(np.where(low > 0, (-low, -high), (high, low)))
    return near + np.log(-np.expm1(far - near)) - log_ndtr((log_mean - np.log(0.5)) / log_sd)


def _fit_lognormal(k: Integers, stations: Integers) -> Floats:
    mean = np.average(np.log(k), weights=stations)
    sd = np.sqrt(np.average((np.log(k) - mean) ** 2, weights=stations))
    return minimize(
        lambda parameters: -stations @ _lognormal(k, *parameters),
        (mean, max(sd, 1e-3)),
        method="Nelder-Mead",
        bounds=((-30, 30), (1e-3, 30)),
    ).x


def _simulated(variant: Variant, model: Growth, stops: Integers, runs: int, up_to: int) -> Floats:
    """The share of served stations with 1, 2, ... `up_to` trains, over several runs."""
    rng = np.random.default_rng(0)
    histogram = np.zeros(up_to + 2)
    for _ in range(min(runs, 1 + _SIMULATED_STOPS // stops.sum())):
        trains = simulate(variant, round(model.stations), rng.permutation(stops), model.gamma, rng)
        histogram += np.bincount(np.minimum(trains, up_to + 1), minlength=up_to + 2)
    return histogram[1:-1] / histogram[1:].sum()
