"""Which metrics repeat each other, and which were kept."""

import altair as alt

from cityprint.app import palette, widgets
from cityprint.app.data import query


def show() -> None:
    pairs = query("""
        select
            a.feature || if(a.is_selected, ' ●', '') as metric,
            b.feature || if(b.is_selected, ' ●', '') as other,
            round(r, 3) as r
        from marts.street_feature_correlations
        join marts.street_feature_selection as a on feature_a = a.feature
        join marts.street_feature_selection as b on feature_b = b.feature
        where a.dendrogram_position is not null and b.dendrogram_position is not null
        order by a.dendrogram_position, b.dendrogram_position""")
    every_name = alt.Axis(labelLimit=200, labelOverlap=False, labelFontSize=11)
    chart = (
        alt.Chart(pairs.rows, height=760)
        .mark_rect()
        .encode(
            alt.X("other:N", title=None, sort=None, axis=every_name),
            alt.Y("metric:N", title=None, sort=None, axis=every_name),
            alt.Color("r:Q", scale=alt.Scale(domain=[-1, 0, 1], range=list(palette.DIVERGING))),
            tooltip=["metric", "other", "r"],
        )
    )
    caption = "Pearson's r across cities, in dendrogram order. ● marks the selected metrics."
    widgets.figure("Correlations between metrics", chart, pairs, caption=caption)
    selection = query("""
        select feature as "Metric",
            if(is_selected, 'selected', coalesce('repeats ' || dropped_for, reason)) as "Outcome",
            (
                select round(r, 2) from marts.street_feature_indicator_correlations as found
                where found.feature = selection.feature and indicator = 'population'
            ) as "r with population",
            meaning as "Meaning"
        from marts.street_feature_selection as selection order by not is_selected, position""")
    widgets.table("Selection", selection, "Projections and clusters use the selected metrics.")
