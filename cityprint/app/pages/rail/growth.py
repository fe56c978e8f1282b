"""Trains per station against laws and simulations, and the spectrum."""

import altair as alt
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import query

_LAWS = ("growth", "lognormal", "exponential", "power_law")
_MODELS = {
    "Fitted laws": _LAWS,
    "Growth simulations": ("growth", "sequential", "with_replacement", "without_replacement"),
}
_SHARES = {"share_at_least": "Cumulative", "share": "Plain"}
_FIGURE = st.column_config.NumberColumn(format="%.3f")


def distribution(network: str) -> None:
    observed = query(
        """
        select value as trains, share, share_at_least from marts.rail_distributions
        where network = $network and measure = 'trains_per_station'
        order by trains""",
        network=network,
    )
    if observed.rows.empty:
        widgets.heading("Trains per station", "A table of station pairs does not tell these.")
        return
    left, right = st.columns((3, 2))
    with right:
        models = _MODELS[widgets.choose("Curves", list(_MODELS), "curves")]
        share = widgets.choose("Distribution", _SHARES, "distribution")
        verdict = _fits(network)
    curves = query(
        """
        select replace(model, '_', ' ') as model, trains, share, share_at_least
        from marts.rail_growth_curves
        where network = $network and model in $models
        order by model, trains""",
        network=network,
        models=models,
    )
    lowest = observed.rows[share].min() / 2
    x = alt.X("trains", title="Trains at a station", scale=alt.Scale(type="log", nice=False))
    y = alt.Y(
        share,
        title="Share of stations" + ("" if share == "share" else " with that many or more"),
        scale=alt.Scale(type="log", domain=[lowest, 1], nice=False),
        axis=alt.Axis(format="~%", tickCount=4),
    )
    colours = palette.categories(model.replace("_", " ") for model in models)
    dots = alt.Chart(observed.rows).mark_circle(color="#555555", size=22).encode(x, y)
    lines = (
        alt.Chart(curves.rows[curves.rows[share] > 0])
        .mark_line(clip=True, strokeWidth=1.8)
        .encode(x, y, alt.Color("model", title=None, scale=palette.scale(colours)))
    )
    chart = (dots + lines).properties(height=430).configure_legend(orient="top")
    with left:
        widgets.figure("Trains per station", chart, observed, curves, caption=verdict)


def _fits(network: str) -> str:
    """Shows the table, and returns its verdict on the growth model."""
    fits = query(
        """
        select
            replace(model, '_', ' ') as "Model", ks_distance as "KS distance", round(aic) as "AIC",
            is_plausible as "Fits", gamma, gamma_low, gamma_high
        from marts.rail_growth_fits
        where network = $network
        order by aic nulls last, model""",
        network=network,
    )
    widgets.table(
        "How well each fits",
        fits,
        column_order=[*fits.rows][:4],
        column_config={"KS distance": _FIGURE},
    )
    for _, fit in fits.rows[fits.rows["Model"] == "growth"].iterrows():
        high = f"to {fit['gamma_high']:.2f}" if fit["gamma_high"] >= 0 else "or more"
        return (
            f"Dots are the timetable. The growth model {'fits' if fit['Fits'] else 'does not fit'}"
            f": its best γ is {fit['gamma']:.2f} (95%: {fit['gamma_low']:.2f} {high})."
        )
    return "Dots are the timetable."


def spectrum(network: str) -> None:
    values = query(
        "select rank, eigenvalue from marts.rail_spectrum where network = $network order by rank",
        network=network,
    )
    is_whole = len(values.rows) == max(values.rows["rank"], default=0)
    chart = (
        alt.Chart(values.rows, height=320)
        .mark_circle(size=30, opacity=0.8)
        .encode(
            alt.X("rank", title="Rank", scale=alt.Scale(type="log", nice=False, padding=10)),
            alt.Y("eigenvalue", title="Eigenvalue (trains)"),
            tooltip=["rank", alt.Tooltip("eigenvalue", format=",.1f")],
        )
    )
    left, right = st.columns(2)
    with left:
        part = "All eigenvalues" if is_whole else "The largest and smallest eigenvalues"
        caption = f"{part} of the matrix of direct trains."
        widgets.figure("Spectrum", chart, values, caption=caption)
    with right:
        _first_eigenvector(network)


def _first_eigenvector(network: str) -> None:
    stations = query(
        """
        select name, trains, eigenvector from marts.rail_stations
        where network = $network and trains is not null and eigenvector is not null
        order by trains desc, station_id
        limit 1000""",
        network=network,
    )
    correlation = query(
        """
        select eigenvector_trains_r from marts.rail_networks
        where network = $network and eigenvector_trains_r is not null""",
        network=network,
    )
    chart = (
        alt.Chart(stations.rows, height=320)
        .mark_circle(size=25, opacity=0.5)
        .encode(
            alt.X("trains", title="Trains at the station"),
            alt.Y("eigenvector", title="Entry in the first eigenvector"),
            tooltip=["name", "trains"],
        )
    )
    caption = "Up to 1,000 of the busiest stations." + "".join(
        f" Over all, r = {r:.2f}." for r in correlation.rows["eigenvector_trains_r"]
    )
    widgets.figure("First eigenvector", chart, stations, caption=caption)
