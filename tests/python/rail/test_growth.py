import numpy as np
import pytest
from scipy import stats

from cityprint.rail.fits import fits
from cityprint.rail.growth import VARIANTS, Growth, fit_gamma, simulate
from tests.python.rail.inputs import patterns_of

STATIONS, TRAINS, STOPS = 4_000, 1_500, 20


def simulated(variant, gamma, seed=0):
    rng = np.random.default_rng(seed)
    return simulate(variant, STATIONS, np.full(TRAINS, STOPS), gamma, rng)


def test_the_closed_form_is_a_beta_binomial_and_a_binomial_at_zero():
    k = np.arange(51)
    expected = stats.betabinom.logpmf(k, 50, 1 / 2, (100 / 4 - 1) / 2)
    assert Growth(100, 50, 4, 2).log_pmf(k) == pytest.approx(expected)
    assert Growth(100, 50, 4, 0).log_pmf(k) == pytest.approx(stats.binom.logpmf(k, 50, 0.04))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("gamma", [0, 0.5, 3])
def test_simulation_agrees_with_the_closed_form(variant, gamma):
    trains = np.concatenate([simulated(variant, gamma, seed) for seed in range(10)])
    seen = np.cumsum(np.bincount(trains)) / len(trains)
    law = np.exp(Growth(STATIONS, TRAINS, STOPS, gamma).log_pmf(np.arange(len(seen))))
    assert np.abs(seen - np.cumsum(law)).max() < 0.01


def test_only_the_railway_variant_keeps_a_train_from_calling_twice():
    rng = np.random.default_rng(0)
    assert simulate("without_replacement", 5, np.full(9, 5), 3, rng).tolist() == [9] * 5
    assert simulate("with_replacement", 5, np.full(9, 5), 3, rng).max() > 9


@pytest.mark.parametrize("gamma", [0.1, 0.5, 3])
def test_the_fit_recovers_a_planted_gamma_from_served_stations_alone(gamma):
    trains = simulated("without_replacement", gamma)
    fit = fit_gamma(*np.unique(trains[trains > 0], return_counts=True), TRAINS)
    assert fit.low < gamma < fit.high < 1.5 * fit.low
    assert fit.model.stations == pytest.approx(STATIONS, rel=0.08)


@pytest.mark.parametrize(
    ("law", "draw", "planted"),
    [
        ("exponential", lambda rng: rng.geometric(-np.expm1(-0.1), 5_000), {"rate": 0.1}),
        ("power_law", lambda rng: rng.zipf(2.5, 5_000), {"exponent": 2.5}),
        ("lognormal", lambda rng: rng.lognormal(2, 0.7, 5_000), {"log_mean": 2, "log_sd": 0.7}),
    ],
)
def test_each_law_recovers_its_own_parameters(law, draw, planted):
    trains = np.maximum(np.rint(draw(np.random.default_rng(0))), 1).astype(int)
    patterns = patterns_of([[station] for station in range(len(trains))], trains)
    fit = next(fit for fit in fits(patterns, 1) if fit.model == law)
    assert fit.parameters == pytest.approx(planted, rel=0.04)
    assert fit.ks_distance < 0.02
