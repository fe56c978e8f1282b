"""The classifiers: how well they do, each area's epitomes, and which areas they confuse."""

import altair as alt
import pandas as pd
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import column, query
from cityprint.app.pages.imagery import photos

_MOST_AREAS = 60
_LINKS_PER_AREA = 3
_LARGEST = f"""
    select area from marts.image_areas where level = $level
    order by images desc, area limit {_MOST_AREAS}"""
_SCORES = {
    "accuracy": "Right in unseen blocks",
    "balanced_accuracy": "Mean over areas",
    "majority_rate": "Naming the largest",
    "random_split_accuracy": "Random split (leaks)",
}


def show() -> None:
    scores = query("from marts.image_classifier_scores order by level").rows.set_index("level")
    if scores.empty:
        st.info("Classifiers need features, and images in two cities or two neighbourhoods.")
        return
    first, *others = st.columns(len(_SCORES) + 1)
    with first:
        level = widgets.choose("Level", scores.index, "level", scores.index[-1])
    score = scores.loc[level]
    for place, (name, label) in zip(others, _SCORES.items(), strict=True):
        place.metric(label, "–" if pd.isna(score[name]) else f"{score[name]:.0%}")
    st.caption(
        widgets.plain(
            f"{score['scored_images']:,} of {score['images']:,} images in {score['areas']:,} areas "
            f"could be scored in unseen blocks. Features: {score['features']}."
        )
    )
    if score["confusion_split"] == "random":
        st.warning(
            "Most areas are too small for blocked folds, so all below uses the random split."
        )
    _epitomes(level)
    left, right = st.columns(2)
    with right:
        k = _graph(level)
    with left:
        _confusion(level, k)
    _curves(level)


def _epitomes(level: str) -> None:
    best = query(
        f"""
        select area, image_id, probability from marts.image_epitomes
        where level = $level and rank = 1 and area in ({_LARGEST}) order by area""",
        level=level,
    )
    widgets.heading("Epitomes", "The images that the classifier places rightly and most surely.")
    if best.rows.empty:
        widgets.nothing_to_show()
        return
    photos.gallery(dict(zip(best.rows["image_id"], best.rows["area"], strict=True)), height_px=76)
    areas = column(
        "select distinct area from marts.image_epitomes where level = $level order by 1",
        level=level,
    )
    with st.columns(3)[0]:
        area = widgets.choose("All epitomes of", areas, "area")
    own = query(
        """
        select rank, image_id, probability, lon, lat
        from marts.image_epitomes join marts.images using (image_id)
        where level = $level and area = $area order by rank""",
        level=level,
        area=area,
    )
    if photos.has_photos():
        photos.gallery({r.image_id: f"{r.probability:.1%}" for r in own.rows.itertuples()}, 120)
    else:
        st.dataframe(own.rows, hide_index=True)
    widgets.offer("Epitomes", best, own)


def _graph(level: str) -> int | None:
    """Returns the number of clusters that is shown."""
    ks = query(
        "select distinct k, is_chosen from marts.image_area_clusters where level = $l order by k",
        l=level,
    ).rows
    if ks.empty:
        widgets.heading("Areas that look alike", "No area is ever taken for another.")
        return None
    place, controls = st.container(), st.columns(2)
    with controls[0]:
        k = widgets.choose(
            "Clusters", ks["k"].tolist(), "clusters", ks["k"][ks["is_chosen"]].item()
        )
    nodes = query(
        f"""
        select area, city, 'Cluster ' || cluster as cluster, images, x, y
        from marts.image_area_clusters join marts.image_areas using (level, area)
        where level = $level and k = $k and area in ({_LARGEST})
        order by image_area_clusters.cluster, area""",
        level=level,
        k=k,
    )
    links = query(
        f"""
        with nodes as (
            from marts.image_area_clusters where level = $level and k = $k and area in ({_LARGEST})
        )
        select area_a, area_b, affinity, a.x, a.y, b.x as x2, b.y as y2
        from marts.image_affinities as links
        join nodes as a on area_a = a.area
        join nodes as b on area_b = b.area
        where links.level = $level
        order by affinity desc, area_a, area_b limit $most""",
        level=level,
        k=k,
        most=_LINKS_PER_AREA * len(nodes.rows),
    )
    has_cities = level != "city" and nodes.rows["city"].nunique() > 1
    with controls[1]:
        by = widgets.choose("Colour by", ["city", "cluster"] if has_cities else ["cluster"], "by")
    x, y = (alt.X("x:Q", axis=None).scale(padding=40), alt.Y("y:Q", axis=None).scale(padding=20))
    colours = palette.scale(palette.categories(nodes.rows[by].dropna()))
    dots = alt.Chart(nodes.rows).encode(x, y, tooltip=["area", "city", "cluster", "images"])
    chart = alt.layer(
        alt.Chart(links.rows)
        .mark_rule(color=palette.NEUTRAL)
        .encode(x, y, x2="x2", y2="y2", tooltip=["area_a", "area_b", "affinity"])
        .encode(strokeWidth=alt.StrokeWidth("affinity:Q", legend=None).scale(range=[0.3, 5])),
        dots.mark_circle(size=170, opacity=1).encode(
            color=alt.Color(f"{by}:N", scale=colours, title=None).legend(orient="bottom", columns=4)
        ),
        dots.mark_text(dy=-12, fontSize=10, limit=110).encode(text="area"),
    ).properties(height=480)
    with place:
        caption = "The more two areas are confused, the shorter and thicker their link."
        widgets.figure("Areas that look alike", chart, nodes, links, caption=caption)
    return int(k)


def _confusion(level: str, k: int | None) -> None:
    cells = query(
        f"""
        with shown as ({_LARGEST})
        select true_area, predicted_area, images, share from marts.image_confusion
        where level = $level and true_area in (from shown) and predicted_area in (from shown)
        order by all""",
        level=level,
    )
    order = column(
        f"""
        select area from ({_LARGEST})
        left join (from marts.image_area_clusters where level = $level and k = $k) using (area)
        order by cluster, area""",
        level=level,
        k=k,
    )
    axis = alt.Axis(labelOverlap=False, labelFontSize=9 if len(order) > 24 else 11, labelLimit=110)
    chart = (
        alt.Chart(cells.rows)
        .mark_rect()
        .encode(
            alt.X("predicted_area:N", title="Taken for", axis=axis).scale(domain=order),
            alt.Y("true_area:N", title="Taken in", axis=axis).scale(domain=order),
            alt.Color("share:Q", title="Share of row")
            .scale(range=["#F7F7F7", palette.MAIN], interpolate="rgb", type="sqrt", domainMin=0)
            .legend(format=".0%", orient="bottom"),
            tooltip=["true_area", "predicted_area", "images", alt.Tooltip("share", format=".0%")],
        )
        .properties(height=580)
    )
    caption = f"In order of cluster; the {_MOST_AREAS} largest areas at most."
    widgets.figure("Confusion", chart, cells, caption=caption)


def _curves(level: str) -> None:
    for place, measure, unit in zip(
        st.columns(2), ("loss", "error"), ("Cross-entropy (nats)", "Share wrong"), strict=True
    ):
        curves = query(
            f"""
            select split, epoch, unnest(['training', 'validation']) as images,
                unnest([training_{measure}, validation_{measure}]) as {measure}
            from marts.image_training_curves where level = $level order by all""",
            level=level,
        )
        chart = alt.Chart(curves.rows, height=280).mark_line()
        chart = chart.encode(
            alt.X("epoch:Q", title="Epoch"),
            alt.Y(f"{measure}:Q", title=unit),
            alt.Color("images:N", title="Images"),
            alt.StrokeDash("split:N", title="Folds"),
        )
        with place:
            widgets.figure(f"Training curve: {measure}", chart, curves)
