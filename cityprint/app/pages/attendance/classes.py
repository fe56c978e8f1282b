"""The classes: their weeks, their labels, and how the threshold shapes them."""

import altair as alt

from cityprint.app import palette, widgets
from cityprint.app.data import query
from cityprint.app.pages.attendance.week_charts import HOURS, WHEN, spread

_MAX_CLASSES = 12


def weeks(colours: dict[str, str]) -> None:
    result = query(
        f"""
        select
            class_id, label, format('{{}}. {{}} ({{:,}})', class_id, label, signatures) as class,
            hour_of_week, {WHEN}, mean_z, sd_z
        from marts.attendance_classes
        join marts.attendance_class_signatures using (class_id)
        join marts.attendance_slots using (slot)
        where class_id <= $most and (labelled_by <> 'size' or class_id <= 3)
        order by class_id, slot""",
        most=_MAX_CLASSES,
    )
    base = alt.Chart(result.rows, width=290, height=120).encode(
        color=alt.Color("label:N", scale=palette.scale(colours), legend=None)
    )
    line = base.mark_line(strokeWidth=1.5).encode(
        x=HOURS,
        y=alt.Y("mean_z:Q", title="z-score"),
        tooltip=["starts:N", alt.Tooltip("mean_z:Q", format=".2f")],
    )
    panels = alt.Facet(
        "class:N",
        title=None,
        sort=alt.EncodingSortField("class_id", "min"),
        header=alt.Header(labelFontSize=13, labelAnchor="start", labelLimit=290),
    )
    widgets.figure(
        "The classes' weeks",
        (spread(base) + line).facet(panels, columns=3).resolve_axis(x="independent"),
        result,
        caption="The mean of each large class, with one standard deviation on either side. "
        "In brackets, its signatures: one per zone and period.",
        width="content",
    )


def sweep() -> None:
    result = query("from marts.attendance_sweep order by min_correlation")
    threshold = alt.X("min_correlation:Q", title="min_correlation", scale=alt.Scale(zero=False))
    lines = (
        alt.Chart(result.rows)
        .transform_calculate(all="datum.classes", large="datum.large_classes")
        .transform_fold(["all", "large"], as_=["kind", "number"])
        .mark_line(point=True)
        .encode(
            x=threshold,
            y=alt.Y(
                "number:Q",
                title="Classes (log scale)",
                scale=alt.Scale(type="symlog"),
                axis=alt.Axis(values=[0, *(m * 10**e for e in range(6) for m in (1, 3))]),
            ),
            color=alt.Color("kind:N", title=None, legend=alt.Legend(orient="top")),
            tooltip=[
                "min_correlation:Q",
                "classes:Q",
                "large_classes:Q",
                alt.Tooltip("labelled_share:Q", format=".0%"),
            ],
        )
    )
    chosen = alt.Chart(result.rows).transform_filter("datum.is_chosen")
    widgets.figure(
        "The threshold",
        (lines + chosen.mark_rule(strokeDash=[4, 4], color="grey").encode(x=threshold)).properties(
            height=300
        ),
        result,
        caption="How many classes each stopping rule gives. The dashes mark the study's.",
    )


def labelling(colours: dict[str, str]) -> None:
    result = query("""
        select class_id, classes.label, overlay.label as land_use, overlay.share, ratio
        from marts.attendance_overlaps as overlay
        join marts.attendance_classes as classes using (class_id)
        where labelled_by <> 'size'
        order by class_id, land_use""")
    if result.rows.empty:
        listed = query("""
            select class_id as class, label, signatures, round(100 * share, 1) as percent
            from marts.attendance_classes
            order by class_id""")
        caption = "With no reference layer, a label tells the busiest time, not the land use."
        widgets.table("All classes", listed, caption, height=300)
        return
    uses = list(result.rows["land_use"].unique())
    every = palette.categories([*colours, *uses], neutral=["others"])
    chart = (
        alt.Chart(result.rows, height=300)
        .transform_calculate(name="datum.class_id + '. ' + datum.label")
        .mark_bar()
        .encode(
            x=alt.X("share:Q", title="Share of the class", axis=alt.Axis(format="%")),
            y=alt.Y("name:N", title=None, sort=alt.EncodingSortField("class_id", "min")),
            color=alt.Color(
                "land_use:N",
                title=None,
                scale=palette.scale({use: every[use] for use in uses}),
                legend=alt.Legend(orient="top"),
            ),
            tooltip=[
                "land_use:N",
                alt.Tooltip("share:Q", format=".0%"),
                alt.Tooltip("ratio:Q", format=".2f"),
            ],
        )
    )
    caption = "A class takes the use that it holds most in excess of the whole area."
    widgets.figure("Land use in each class", chart, result, caption=caption)
