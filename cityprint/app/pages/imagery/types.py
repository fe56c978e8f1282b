"""The tree of visual types as a dendrogram, circles, a map and photos, in one set of colours."""

from functools import partial
from typing import Any

import altair as alt
import numpy as np
import pandas as pd
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import Result, column, query
from cityprint.app.pages.imagery import photos
from cityprint.app.pages.imagery.packing import pack

_TIPS = 48
_CIRCLES_PX = 380
_ABOVE = "#666666"


def show() -> None:
    types = column("select count(*) from marts.image_types")[0]
    if not types:
        st.info("Visual types need photos, attributes or features.")
        return
    asked = st.query_params.get("branch", "")
    top = query(
        """
        select node, parent, images, first_leaf from marts.image_tree
        where parent is null or node::varchar = $asked order by node limit 1""",
        asked=asked,
    ).rows.iloc[0]
    first, second, buttons = st.columns([1, 1, 2], vertical_alignment="bottom")
    most = len(palette.CATEGORIES)
    with first:
        k = widgets.choose("Branches", range(2, most + 1), "branches", min(types, most))
    with second:
        city = photos.choose_city()
    if pd.notna(top["parent"]):
        row = buttons.container(horizontal=True)
        row.button("Up one level", on_click=_open, args=[top["parent"]])
        row.button("Whole tree", on_click=widgets.forget, args=["branch"])

    nodes = _nodes_below(top)
    tree, branches = _coloured(nodes.rows, k)
    caption = f"{top['images']:,.0f} images. Click a dot or a circle to open that branch."
    _clickable("Dendrogram", _dendrogram(tree), nodes, top["node"], caption=caption)
    left, right = st.columns([2, 3])
    with left:
        caption = "Areas follow the number of images."
        options = {"caption": caption, "width": "content"}
        _clickable("Circle packing", _circles(tree, branches), nodes, top["node"], **options)
    with right:
        _map(branches, city)
    _photos(branches)
    widgets.table(
        "The study's types",
        query("select * exclude (node) from marts.image_types order by cluster"),
        "Spatial clustering is 0 where a type is scattered as by chance, and 1 where it fills its "
        "blocks. Effective cities is 1 for a type that belongs to one city.",
    )


def _open(node: float) -> None:
    st.query_params["branch"] = str(int(node))


def _clickable(title: str, chart: Any, nodes: Result, top: int, **options: Any) -> None:
    def open_chosen(key: str) -> None:
        for chosen in st.session_state[key]["selection"].get("branch", ()):
            _open(chosen["node"])

    key = f"{title} {top}"
    widgets.figure(title, chart, nodes, key=key, on_select=partial(open_chosen, key), **options)


def _nodes_below(top: pd.Series) -> Result:
    """The branch's highest merges, and the nodes that they join. A parent precedes its children."""
    return query(
        """
        with merges as (
            select node from marts.image_tree
            where images > 1 and node <= $node and first_leaf between $first and $last
            order by node desc limit $merges
        )
        select node, parent, height, images, first_leaf, cluster, exemplars,
            node not in (from merges) as is_tip
        from marts.image_tree where node = $node or parent in (from merges)
        order by node desc""",
        node=int(top["node"]),
        first=int(top["first_leaf"]),
        last=int(top["first_leaf"] + top["images"] - 1),
        merges=_TIPS - 1,
    )


def _coloured(nodes: pd.DataFrame, k: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Every node with its branch's colour, and the k branches, largest first."""
    undone = nodes.loc[~nodes["is_tip"], "node"].head(k - 1)
    is_branch = ~nodes["node"].isin(undone) & (nodes["parent"].isin(undone) | undone.empty)
    branches = nodes[is_branch].sort_values(["images", "cluster"], ascending=[False, True])
    branches["colour"] = palette.CATEGORIES[: len(branches)]
    branches["name"] = [
        f"Branch {branch.node}" if pd.isna(branch.cluster) else f"Type {branch.cluster}"
        for branch in branches.itertuples()
    ]
    colours = dict(zip(branches["node"], branches["colour"], strict=True))
    for node in nodes.itertuples():
        colours.setdefault(node.node, colours.get(node.parent, _ABOVE))
    tree = nodes.drop(columns=["exemplars", "cluster"]).assign(colour=nodes["node"].map(colours))
    return tree, branches


def _dendrogram(tree: pd.DataFrame) -> alt.LayerChart | alt.FacetChart:
    tips = tree[tree["is_tip"]].sort_values("first_leaf")["node"]
    places = {node: float(place) for place, node in enumerate(tips)}
    for node in tree.loc[~tree["is_tip"], "node"][::-1]:
        places[node] = tree.loc[tree["parent"].isin([node]), "node"].map(places).mean()
    parents = tree["parent"].astype(float)
    rows = tree.assign(
        x=tree["node"].map(places),
        y=tree["height"].where(~tree["is_tip"], 0),
        x_above=parents.map(places),
        y_above=parents.map(tree.set_index("node")["height"]),
    )
    base = alt.Chart(rows).encode(
        alt.X("x:Q", axis=None).scale(domain=[-1, len(tips)], nice=False),
        alt.Y("y:Q", title="Ward's distance").scale(type="sqrt").axis(grid=False),
        alt.Color("colour:N", scale=None),
    )
    lines = base.transform_filter("isValid(datum.x_above)").mark_rule(strokeWidth=1.5)
    dots = base.mark_circle(size=80, opacity=1, cursor="pointer").encode(tooltip=["node", "images"])
    return alt.layer(
        lines.encode(y2="y_above:Q"),
        lines.encode(y="y_above:Q", x2="x_above:Q"),
        dots.add_params(alt.selection_point("branch", fields=["node"])),
    ).properties(height=280)


def _circles(tree: pd.DataFrame, branches: pd.DataFrame) -> alt.Chart:
    groups = [tree[tree["is_tip"] & (tree["colour"] == colour)] for colour in branches["colour"]]
    inner = [pack(np.sqrt(tips["images"]).tolist()) for tips in groups]
    centres, radius = pack([own_radius for _, own_radius in inner])
    parts = [branches.assign(at=centres, radius=[r for _, r in inner], opacity=0.25)] + [
        tips.assign(at=centre + offsets, radius=np.sqrt(tips["images"]), opacity=0.9)
        for tips, centre, (offsets, _) in zip(groups, centres, inner, strict=True)
    ]
    circles = pd.concat(parts)
    at, scale = circles["at"].to_numpy() / radius, alt.Scale(domain=[-1, 1], nice=False)
    # Vega's size is the area of the square round a circle, in pixels.
    size = (circles["radius"] / radius * _CIRCLES_PX) ** 2
    rows = circles[["node", "images", "colour", "opacity"]].assign(x=at.real, y=at.imag, size=size)
    return (
        alt.Chart(rows, width=_CIRCLES_PX, height=_CIRCLES_PX, autosize="none", padding=0)
        .mark_circle(stroke="white", strokeWidth=1, cursor="pointer")
        .encode(
            alt.X("x:Q", axis=None, scale=scale),
            alt.Y("y:Q", axis=None, scale=scale),
            alt.Size("size:Q", scale=None),
            alt.Color("colour:N", scale=None),
            alt.Opacity("opacity:Q", scale=None),
            tooltip=["node", "images"],
        )
        .add_params(alt.selection_point("branch", fields=["node"]))
    )


def _map(branches: pd.DataFrame, city: str | None) -> None:
    found = query(
        """
        select name as label, lon, lat
        from (select unnest($names) as name, unnest($firsts) as first, unnest($sizes) as size)
        join marts.image_clusters on leaf >= first and leaf < first + size
        join marts.images using (image_id)
        where $city is null or city = $city
        order by hash(image_id) limit $most""",
        names=branches["name"].tolist(),
        firsts=branches["first_leaf"].tolist(),
        sizes=branches["images"].tolist(),
        city=city,
        most=photos.MAP_POINTS,
    )
    colours = dict(zip(branches["name"], branches["colour"], strict=True))
    maps.figure(
        "Visual districts",
        [*photos.boundaries(city), maps.points(found.rows, found.rows["label"].map(colours), 3.5)],
        found,
        caption="Each image in the colour of its branch.",
        legend=colours,
        size_px=(600, 400),
    )


def _photos(branches: pd.DataFrame) -> None:
    if not photos.has_photos():
        return
    widgets.heading("Photos of each branch", "Those nearest its centre.")
    for branch in branches.itertuples():
        label, pictures = st.columns([1, 7])
        label.html(
            f'<span style="color:{branch.colour}">■</span> <b>{branch.name}</b><br>'
            f"<small>{branch.images:,} images</small>"
        )
        if branch.images > 1:
            label.button("Open", key=f"open {branch.node}", on_click=_open, args=[branch.node])
        with pictures:
            photos.gallery(dict.fromkeys(branch.exemplars, ""))
