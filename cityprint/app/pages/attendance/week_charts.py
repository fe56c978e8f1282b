"""The parts that every chart of a typical week shares."""

import altair as alt

# SQL for the start of a slot in words, for tooltips.
WHEN = "day || ' ' || starts_at as starts"

_DAYS = "['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun', '']"

HOURS = alt.X(
    "hour_of_week:Q",
    title=None,
    scale=alt.Scale(domain=[0, 168], nice=False),
    axis=alt.Axis(
        values=list(range(0, 169, 24)),
        labelExpr=f"{_DAYS}[datum.value / 24]",
        labelAlign="left",
        labelOffset=4,
        labelFlush=False,
        grid=True,
    ),
)


def spread(base: alt.Chart) -> alt.Chart:
    """A band of one standard deviation on either side of a class's mean."""
    return (
        base.transform_calculate(low="datum.mean_z - datum.sd_z", high="datum.mean_z + datum.sd_z")
        .mark_area(opacity=0.25)
        .encode(x=HOURS, y=alt.Y("low:Q", title="z-score"), y2="high:Q")
    )
