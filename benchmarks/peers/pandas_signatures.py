"""Typical weeks in pandas, by the same rules for negative and repeated counts."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd


def signatures(file: Path, periods: Mapping[str, list[str]]) -> pd.DataFrame:
    counts = pd.read_parquet(file)
    counts = counts[counts["count"] >= 0].astype({"zone": "category"})
    # Averaging only the repeats is quicker than grouping every row by zone and time.
    is_repeat = counts.duplicated(["zone", "time"], keep=False)
    repeats = counts[is_repeat].drop_duplicates()
    averaged = repeats.groupby(["zone", "time"], observed=True, as_index=False)["count"].mean()
    counts = pd.concat([counts[~is_repeat], averaged], ignore_index=True)

    weeks = {}
    for period, (first, last) in periods.items():
        end = pd.Timestamp(last) + pd.Timedelta(days=1)
        within = counts[counts["time"].between(first, end, inclusive="left")]
        slot = (within["time"].dt.dayofweek * 24 + within["time"].dt.hour).rename("slot")
        weeks[period] = within.groupby(["zone", slot], observed=True)["count"].mean()
    means = pd.concat(weeks, names=["period"])
    by_week = means.groupby(["period", "zone"], observed=True)
    z = (means - by_week.transform("mean")) / by_week.transform("std", ddof=0)
    return pd.DataFrame({"mean_count": means, "z": z}).reset_index()
