"""Named attributes: parallel coordinates that filter a map, and one attribute in every city."""

import json
from functools import partial

import altair as alt
import pandas as pd
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import Result, column, query
from cityprint.app.pages.imagery import photos

Ranges = dict[str, tuple[float, float]]

_AXES, _MOST_AXES = 7, 12
_LINES = 250
_COLOURS = {False: palette.NEUTRAL, True: palette.MAIN}
_SMALL_MAPS, _SMALL_MAP_POINTS = 36, 300


def show() -> None:
    names = column("select attribute from marts.image_attribute_summary order by rank")
    left, right = st.columns([3, 1], vertical_alignment="bottom")
    with right:
        city = photos.choose_city()
    ranges = _ranges_in_url(names)
    if names:
        axes = left.multiselect(
            "Axes", names, names[:_AXES], max_selections=_MOST_AXES, key="axes", bind="query-params"
        )
        ranges = {name: span for name, span in ranges.items() if name in axes}
        _parallel_coordinates(axes, ranges)
    _map_and_photo(city, ranges)
    if names:
        _small_maps(names)


def _ranges_in_url(names: list[str]) -> Ranges:
    try:
        given = json.loads(st.query_params.get("brush", "{}")).items()
        return {name: (float(low), float(high)) for name, (low, high) in given if name in names}
    except (ValueError, TypeError, AttributeError):
        return {}


def _brushed(ranges: Ranges) -> tuple[str, dict[str, object]]:
    """A condition on `image_id`, and its parameters."""
    tests = []
    parameters: dict[str, object] = {}
    for n, (name, (low, high)) in enumerate(ranges.items()):
        tests.append(
            "image_id in (select image_id from marts.image_attributes"
            f" where attribute = $name{n} and value between $low{n}::double and $high{n}::double)"
        )
        parameters |= {f"name{n}": name, f"low{n}": repr(low), f"high{n}": repr(high)}
    return " and ".join(tests) or "true", dict(parameters)


def _parallel_coordinates(names: list[str], ranges: Ranges) -> None:
    axes = query(
        """
        select list_position($names, attribute) as axis, attribute, minimum, maximum
        from marts.image_attribute_summary where attribute in $names order by axis""",
        names=names,
    ).rows
    is_brushed, parameters = _brushed(ranges)
    lines = query(
        f"""
        with judged as (select image_id, {is_brushed} as is_brushed from marts.images),
        drawn as (
            from judged
            qualify row_number() over (partition by is_brushed order by hash(image_id)) <= $most
        )
        select image_id, is_brushed, list_position($names, attribute) as axis, attribute, value,
            coalesce((value - minimum) / nullif(maximum - minimum, 0), 0.5) as place
        from drawn
        join marts.image_attributes using (image_id)
        join marts.image_attribute_summary using (attribute)
        where attribute in $names
        order by is_brushed, image_id, axis""",
        names=names,
        most=_LINES,
        **parameters,
    )
    # A new key clears the rectangle once it has become a range on its axis.
    key = f"brush {ranges} {names}"
    widgets.figure(
        "Attributes of each image",
        _parallel_chart(lines.rows, axes, ranges),
        lines,
        caption="Drag a box over an axis to keep that range on the map; ranges on several axes "
        f"combine. Up to {_LINES} images are drawn inside the ranges, and as many outside.",
        key=key,
        on_select=partial(_keep_brush, key, axes, ranges),
    )
    if ranges:
        st.button("Clear the ranges", on_click=widgets.forget, args=["brush"])


def _parallel_chart(
    lines: pd.DataFrame, axes: pd.DataFrame, ranges: Ranges
) -> alt.LayerChart | alt.FacetChart:
    x = alt.X("axis:Q", axis=None, scale=alt.Scale(domain=[0.6, len(axes) + 0.4], nice=False))
    upwards = alt.Scale(domain=[-0.16, 1.08], nice=False)
    y, start, top = (alt.Y(f"{f}:Q", axis=None, scale=upwards) for f in ("place", "start", "top"))
    strands = (
        alt.Chart(lines[["image_id", "is_brushed", "axis", "place"]])
        .mark_line(strokeWidth=0.8, opacity=0.3)
        .encode(x, y, detail="image_id:N")
        .encode(color=alt.Color("is_brushed:N", legend=None, scale=palette.scale(_COLOURS)))
        .add_params(alt.selection_interval("brush", encodings=["x", "y"]))
    )
    span = (axes["maximum"] - axes["minimum"]).where(lambda width: width > 0)
    ends = {
        end: (axes["attribute"].map({n: r[at] for n, r in ranges.items()}) - axes["minimum"]) / span
        for at, end in enumerate(("start", "stop"))
    }
    frame = alt.Chart(axes.assign(**ends, place=0, top=1)).encode(x, y)
    return alt.layer(
        strands,
        frame.mark_rule(color="black").encode(y2="top:Q"),
        frame.mark_rule(color=palette.ACCENT, strokeWidth=8).encode(y=start, y2="stop:Q"),
        frame.mark_text(dy=10).encode(text=alt.Text("minimum:Q", format=".3~r")),
        frame.mark_text(dy=-9).encode(y=top, text=alt.Text("maximum:Q", format=".3~r")),
        frame.mark_text(dy=27, fontSize=13, fontWeight="bold", limit=130).encode(text="attribute"),
    ).properties(height=300)


def _keep_brush(key: str, axes: pd.DataFrame, ranges: Ranges) -> None:
    box = st.session_state[key]["selection"].get("brush")
    if not box:
        return
    for axis in axes[axes["axis"].between(*sorted(box["axis"]))].itertuples():
        span = axis.maximum - axis.minimum
        low, high = (float(f"{axis.minimum + span * at:.6g}") for at in sorted(box["place"]))
        ranges = ranges | {axis.attribute: (low, high)}
    st.query_params["brush"] = json.dumps(ranges)


def _map_and_photo(city: str | None, ranges: Ranges) -> None:
    is_brushed, parameters = _brushed(ranges)
    found = query(
        f"""
        with judged as (
            select image_id as id, concat_ws(', ', image_id, neighbourhood, city) as label,
                lon, lat, {is_brushed} as is_brushed
            from marts.images where $city is null or city = $city
        )
        select *, count(*) over () as images, count_if(is_brushed) over ()::bigint as brushed
        from judged
        qualify row_number() over (partition by is_brushed order by hash(id)) <= $most
        order by is_brushed, hash(id)""",
        city=city,
        most=photos.MAP_POINTS,
        **parameters,
    )
    rows = found.rows
    kept = rows.loc[rows["is_brushed"], "id"].tolist()
    key = "image map"
    # The map is drawn with the chosen image marked, so its last click is read first.
    clicks = st.session_state.get(key, {}).get("selection", {}).get("objects", {}).values()
    if clicked := [point["id"][1:] for points in clicks for point in points]:
        st.query_params["image"] = clicked[0]
    image = st.query_params.get("image") or (kept or rows["id"].tolist())[-1]
    left, right = st.columns([3, 2])
    with left:
        dots = maps.points(rows, rows["is_brushed"].map(_COLOURS), 2.5 + rows["is_brushed"])
        marker = maps.points(rows[rows["id"] == image], palette.ACCENT, 7)
        maps.figure(
            "Where they were taken",
            [*photos.boundaries(city), dots, marker],
            found,
            caption=f"{rows['brushed'].iloc[0]:,} of {rows['images'].iloc[0]:,} images are within "
            "the ranges. Click one to see it.",
            size_px=(600, 460),
            click_key=key,
        )
    with right:
        _one_image(image)
    if photos.has_photos() and kept:
        widgets.heading("Some of them")
        photos.gallery(dict.fromkeys(kept[-14:], ""))


def _one_image(image: str) -> None:
    about = "select concat_ws(', ', image_id, neighbourhood, city) from marts.images"
    widgets.heading("The chosen image", "".join(column(f"{about} where image_id = $i", i=image)))
    photos.gallery({image: ""}, height_px=170)
    values = query(
        """
        select attribute, value, mean as "mean of all"
        from marts.image_attributes join marts.image_attribute_summary using (attribute)
        where image_id = $image order by rank""",
        image=image,
    )
    if len(values.rows):
        st.dataframe(values.rows, hide_index=True, height=282 if photos.has_photos() else 460)
        widgets.offer("The chosen image", values)


def _small_maps(names: list[str]) -> None:
    with st.columns(3)[0]:
        attribute = widgets.choose("Attribute", names, "attribute")
    levels = column("select level from marts.image_areas group by 1 having count(*) > 1 order by 1")
    level = next(iter(levels), "place")
    area = {"city": "city", "neighbourhood": "neighbourhood_area"}.get(level, "'All images'")
    found = _local_positions(attribute, area)
    low, high = query(
        "select low, high from marts.image_attribute_summary where attribute = $a", a=attribute
    ).rows.iloc[0]
    across = min(max(found.rows["area"].nunique(), 1), 6)
    side = min(900 // across - 22, 300)
    square = alt.Scale(domain=[-1.05, 1.05], nice=False)
    chart = (
        alt.Chart(found.rows)
        .mark_circle(size=22, opacity=0.9)
        .encode(
            alt.X("x:Q", axis=None, scale=square),
            alt.Y("y:Q", axis=None, scale=square),
            alt.Color("value:Q", title=attribute, scale=alt.Scale(domain=[low, high], clamp=True)),
            alt.Facet("area:N", columns=across, title=None, header=alt.Header(labelLimit=side)),
            tooltip=["image_id", alt.Tooltip("value", format=".3~r")],
        )
        .properties(width=side, height=side)
    )
    widgets.figure(
        f"One attribute in every {level}",
        chart,
        found,
        caption=f"One colour scale for all. Each map is scaled to its images, and draws up to "
        f"{_SMALL_MAP_POINTS}; the {_SMALL_MAPS} with most images are shown.",
        width="content",
    )


def _local_positions(attribute: str, area: str) -> Result:
    return query(
        f"""
        with valued as (
            select {area} as area, image_id, value, lat, count(*) over w as images,
                lon * cos(radians(avg(lat) over w)) as east
            from marts.images join marts.image_attributes using (image_id)
            where attribute = $attribute and {area} is not null
            window w as (partition by {area})
        ),
        framed as (
            select *, greatest(max(east) over w - min(east) over w,
                    max(lat) over w - min(lat) over w, 1e-9) as span,
                (2 * east - max(east) over w - min(east) over w) / span as x,
                (2 * lat - max(lat) over w - min(lat) over w) / span as y
            from valued window w as (partition by area)
        )
        select area, image_id, value, x::float as x, y::float as y from framed
        qualify dense_rank() over (order by images desc, area) <= $maps
            and row_number() over (partition by area order by hash(image_id)) <= $points
        order by area, value""",
        attribute=attribute,
        maps=_SMALL_MAPS,
        points=_SMALL_MAP_POINTS,
    )
