"""How the number of clusters was chosen, and the Ward tree as a second opinion."""

import altair as alt
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import column, query
from cityprint.app.pages.streets.groups import cluster_colours

_MAX_NAMED_LEAVES = 90


def show() -> None:
    left, right = st.columns(2)
    with left:
        _scores("Silhouette by k", "silhouette", "Higher is better. The chosen k is marked.")
    with right:
        _scores("Dunn index by k", "dunn", "Above 1, clusters are further apart than wide.")
    best = column("select k from marts.street_cluster_scores order by silhouette desc, k limit 3")
    for k, place in zip(best, st.columns(3), strict=False):
        with place:
            _silhouettes(k)
    _tree()


def _scores(title: str, score: str, caption: str) -> None:
    scores = query(f"select k, {score}, is_chosen from marts.street_cluster_scores order by k")
    base = alt.Chart(scores.rows, height=240).encode(
        alt.X("k:Q", title="Clusters (k)", scale=alt.Scale(type="log", nice=False)),
        alt.Y(f"{score}:Q", title=score.title()),
        tooltip=["k", alt.Tooltip(f"{score}:Q", format=".3f")],
    )
    chosen = base.transform_filter("datum.is_chosen")
    marked = chosen.mark_circle(size=160, color=palette.ACCENT, opacity=1)
    line = base.mark_line(color=palette.MAIN, point=alt.OverlayMarkDef(color=palette.MAIN))
    widgets.figure(title, line + marked, scores, caption=caption)


def _silhouettes(k: int) -> None:
    cities = query(
        """
        select row_number() over (order by cluster, silhouette desc, city_id) as place,
            name, 'Cluster ' || cluster as cluster, silhouette
        from marts.street_cluster_candidates join marts.street_cities using (city_id)
        where k = $k and silhouette is not null order by place""",
        k=k,
    )
    colours = cluster_colours(list(range(1, k + 1)))
    chart = (
        alt.Chart(cities.rows, height=300)
        .mark_bar()
        .encode(
            alt.X("silhouette:Q", title="Silhouette", scale=alt.Scale(domainMax=1)),
            alt.Y("place:O", axis=None),
            alt.Color("cluster:N", scale=palette.scale(colours), legend=None),
            tooltip=["name", "cluster", alt.Tooltip("silhouette:Q", format=".2f")],
        )
    )
    caption = "A bar per city. Below 0, it fits another cluster better."
    widgets.figure(f"Cities at k = {k}", chart, cities, caption=caption)


def _tree() -> None:
    branches = query("""
        select child.position, child.height, parent.position as parent_position,
            parent.height as parent_height, name, 'Cluster ' || cluster as cluster
        from marts.street_tree as child
        join marts.street_tree as parent on child.parent = parent.node
        left join marts.street_cities as cities on child.city_id = cities.city_id
        left join marts.street_clusters as clusters on child.city_id = clusters.city_id
        order by child.node""")
    colours = cluster_colours(column("select cluster from marts.street_cluster_summaries"))
    base = alt.Chart(branches.rows, height=360).encode(
        alt.X("position:Q", axis=None, scale=alt.Scale(zero=False, nice=False, padding=8))
    )
    height = alt.Y("height:Q", title="Ward distance")
    leaves = base.transform_filter("datum.height == 0 && isValid(datum.name)").encode(height)
    chart = (
        base.mark_rule(color="#555").encode(height, y2="parent_height")
        + base.mark_rule(color="#555").encode(y="parent_height:Q", x2="parent_position")
        + leaves.mark_circle(size=60, opacity=1).encode(
            alt.Color("cluster:N", scale=palette.scale(colours), legend=None),
            tooltip=["name", "cluster"],
        )
    )
    if branches.rows["name"].count() <= _MAX_NAMED_LEAVES:
        names = leaves.mark_text(angle=270, align="right", dx=-8, fontSize=10, color="#333")
        chart += names.encode(text="name:N")
    caption = "Similar cities join low. Dots have the colours of the KMeans clusters."
    widgets.figure("Ward tree", chart, branches, caption=caption)
