"""The growth model: trains arrive in turn, and pick a station with k trains by weight γk + 1.

After Ganguly, Mukherjee and Gautam. Its closed form is a beta-binomial distribution.
"""

from typing import Literal, NamedTuple

import numpy as np
from scipy.optimize import brentq, minimize_scalar
from scipy.special import betaln, xlog1py, xlogy

from cityprint.jit import kernel
from cityprint.rail.graph import Floats, Integers

Variant = Literal["sequential", "with_replacement", "without_replacement"]
VARIANTS: tuple[Variant, ...] = ("sequential", "with_replacement", "without_replacement")

MAX_GAMMA = 1_000.0

# Half the 95% point of χ² with one degree of freedom.
_LIKELIHOOD_DROP = 1.9207
# Below this the beta functions lose more to rounding than the binomial limit is off by.
_BINOMIAL_GAMMA = 1e-6


class Growth(NamedTuple):
    """`stations` is N, which counts the stations that no train has picked."""

    stations: float
    trains: int
    mean_stops: float
    gamma: float

    def log_pmf(self, k: Integers | int) -> Floats:
        """BetaBinomial(t, 1/γ, (N/μ − 1)/γ), which is exact for μ = 1."""
        t, share = self.trains, self.mean_stops / self.stations
        log_choices = -np.log1p(t) - betaln(t - k + 1, k + 1)
        if self.gamma < _BINOMIAL_GAMMA:
            return log_choices + xlogy(k, share) + xlog1py(t - k, -share)
        alpha, beta = 1 / self.gamma, (1 / share - 1) / self.gamma
        return log_choices + betaln(k + alpha, t - k + beta) - betaln(alpha, beta)

    @property
    def served_share(self) -> float:
        return float(-np.expm1(self.log_pmf(0)))

    def served_log_pmf(self, k: Integers) -> Floats:
        """Among stations with a train, which are all that a timetable shows."""
        return self.log_pmf(k) - np.log(self.served_share)


class GammaFit(NamedTuple):
    """The 95% profile-likelihood interval. `high` is NaN where the data sets no upper bound."""

    model: Growth
    low: float
    high: float


def fit_gamma(k: Integers, stations: Integers, trains: int) -> GammaFit | None:
    """Fit to `stations[i]` stations with `k[i]` trains each. None if no N gives that many."""
    observed, calls = int(stations.sum()), int(k @ stations)
    mean_stops = calls / trains
    if not mean_stops < observed < calls:
        return None

    def model(gamma: float) -> Growth:
        def surplus(log_factor: float) -> float:
            total = observed * np.exp(log_factor)
            return total * Growth(total, trains, mean_stops, gamma).served_share - observed

        high = 1.0
        while surplus(high) < 0:
            high += 1
        log_factor = brentq(surplus, 0, high) if surplus(0) < 0 else 0
        return Growth(observed * np.exp(log_factor), trains, mean_stops, gamma)

    def loss(gamma: float) -> float:
        return -float(stations @ model(gamma).served_log_pmf(k))

    bounds = np.log([_BINOMIAL_GAMMA, MAX_GAMMA])
    inner = np.exp(minimize_scalar(lambda x: loss(np.exp(x)), bounds=bounds).x)
    gamma = min((0.0, inner, MAX_GAMMA), key=loss)
    limit = loss(gamma) + _LIKELIHOOD_DROP

    def edge(end: float, unbounded: float) -> float:
        if loss(end) <= limit:
            return unbounded
        return brentq(lambda value: loss(value) - limit, gamma, end, rtol=1e-6)

    return GammaFit(model(gamma), edge(0, 0), edge(MAX_GAMMA, np.nan))


def simulate(
    variant: Variant, stations: int, stops: Integers, gamma: float, rng: np.random.Generator
) -> Integers:
    """Trains per station, after trains with these numbers of stops have arrived in order."""
    if variant == "sequential":
        stops = np.ones(stops.sum(), np.int64)
    is_distinct = variant == "without_replacement"
    picks = _pick(stations, stops.astype(np.int64), float(gamma), is_distinct, rng)
    return np.bincount(picks, minlength=stations)


@kernel()
def _pick(
    stations: int, stops: Integers, gamma: float, is_distinct: bool, rng: np.random.Generator
) -> Integers:
    """Weight γk + 1 is a mix of any station and a copy of an earlier stop: one draw a stop."""
    picks = np.zeros(stops.sum(), np.int32)
    last_train = np.zeros(stations, np.int64)
    made = 0
    for train in range(1, len(stops) + 1):
        earlier = made
        while made < earlier + stops[train - 1]:
            draw = rng.random() * (stations + gamma * earlier)
            if draw < stations:
                station = int(draw)
            else:
                station = picks[min(int((draw - stations) / gamma), earlier - 1)]
            if not is_distinct or last_train[station] != train:
                last_train[station] = train
                picks[made] = station
                made += 1
    return picks
