"""One colour-blind-safe palette for every chart and map."""

from collections.abc import Iterable, Sequence
from typing import Any

import altair as alt
import numpy as np

# Okabe and Ito's colours, then those of Paul Tol's muted scheme that stand apart from them.
CATEGORIES = (
    *("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#F0E442"),
    *("#332288", "#999933", "#882255", "#44AA99", "#000000"),
)
MAIN, ACCENT, NEUTRAL = CATEGORIES[0], CATEGORIES[5], "#BBBBBB"

# Viridis from light to dark, so that high values stand out on white; and blue to vermilion.
SEQUENTIAL = ("#FDE725", "#5EC962", "#21918C", "#3B528B", "#440154")
DIVERGING = (MAIN, "#F7F7F7", ACCENT)


def categories(values: Iterable[Any], neutral: Iterable[Any] = ()) -> dict[Any, str]:
    """A colour for each value, in the order given. Past the palette's end they are grey."""
    grey = set(neutral)
    unused = iter(CATEGORIES)
    return {v: NEUTRAL if v in grey else next(unused, NEUTRAL) for v in dict.fromkeys(values)}


def scale(colours: dict[Any, str]) -> alt.Scale:
    """The same colours for an Altair encoding."""
    return alt.Scale(domain=list(colours), range=list(colours.values()))


def ramp(shares: Any, stops: Sequence[str] = SEQUENTIAL) -> list[str]:
    """A colour for each value from 0 to 1; grey for a missing one."""
    shares = np.asarray(shares, dtype=float)
    positions = np.linspace(0, 1, len(stops))
    channels = [
        np.interp(np.nan_to_num(shares), positions, c) for c in np.transpose([*map(rgb, stops)])
    ]
    packed = np.rint(channels).astype(int).T @ [1 << 16, 1 << 8, 1]
    return [
        NEUTRAL if missing else f"#{colour:06X}"
        for colour, missing in zip(packed.tolist(), np.isnan(shares), strict=True)
    ]


def rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def themed(chart: Any) -> Any:
    """Make these colours the chart's defaults."""
    # Streamlit's flush labels would push the first row's name out of line with its bar.
    chart = chart.configure_axisY(labelFlush=False)
    return chart.configure_mark(color=MAIN).configure_range(
        category=list(CATEGORIES),
        ramp=list(SEQUENTIAL),
        heatmap=list(SEQUENTIAL),
        ordinal=list(SEQUENTIAL),
        diverging=list(DIVERGING),
    )
