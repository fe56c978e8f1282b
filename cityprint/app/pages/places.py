"""One place through every lens, its look-alikes and why, and two places compared."""

import altair as alt
import pandas as pd
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import Result, column, query

_LOOK_ALIKES_SHOWN = 5
_PLACES_MAPPED = 3000
_MEASURES_PER_LENS = 14
_Z_TITLE = "Standard deviations from the mean"


def show() -> None:
    places = query("select place_id, name from marts.places order by name, place_id").rows
    if len(places) < 2:
        st.info(
            "Comparing takes two places or more. Add `streets.cities`, `attendance` or "
            "`imagery.neighbourhoods` to the study, and build again."
        )
        return
    names = dict(zip(places["place_id"], places["name"], strict=True))
    lenses = column("select distinct lens from marts.similar_places order by lens")
    first, second, third = st.columns(3)
    with first:
        place = widgets.choose("Place", names, "place", default=_best_matched())
    with second:
        lens = widgets.choose("Alike in", lenses or ["all"], "lens", default="all")
    similar = query("from similar_to($place, lens := $lens)", place=place, lens=lens)
    nearest = similar.rows["other_id"].tolist()
    with third:
        others = {key: names[key] for key in [*nearest, *names] if key != place}
        # A newly chosen place is compared with its own nearest look-alike.
        if st.session_state.get("compared place", place) != place:
            st.session_state["other"] = next(iter(others))
        st.session_state["compared place"] = place
        other = widgets.choose("Compare with", others, "other")

    listed, mapped = st.columns([3, 2])
    with listed:
        _look_alikes(similar, names[place])
    with mapped:
        _map(place, lens)
    _fingerprint(place, other, names)
    _comparison(place, other, names)
    _agreement()


def _best_matched() -> str | None:
    closest = column("""
        select place_id from marts.similar_places where lens = 'all'
        order by shared_lenses desc, round(distance, 9), place_id limit 1""")
    return closest[0] if closest else None


def _look_alikes(similar: Result, name: str) -> None:
    widgets.heading(
        f"Places like {name}",
        "Distance is in standard deviations. Two places drawn at random are about 1.4 apart.",
    )
    if similar.rows.empty:
        return widgets.nothing_to_show()
    headers = {"name": "Place", "distance": "Distance", "alike": "Alike in", "unlike": "Unlike in"}
    rows = similar.rows.head(_LOOK_ALIKES_SHOWN).assign(
        distance=similar.rows["distance"].map("{:.2f}".format)
    )
    # Unlike a dataframe, a table wraps the reasons; but it reads its cells as Markdown.
    cells = rows[list(headers)].astype(object).fillna("–").map(widgets.plain)
    st.table(cells.rename(columns=headers), border="horizontal", hide_index=True)
    return widgets.offer("Look-alikes", similar)


def _map(place: str, lens: str) -> None:
    places = query(
        f"""
        select
            name as label, lon, lat, {maps.shape()} as shape, st_dimension(geom) = 2 as is_area,
            case
                when places.place_id = $place then 'The place'
                when near.rank <= $count then 'Its nearest look-alikes'
                else 'Others'
            end as role
        from marts.places
        left join marts.similar_places as near
            on near.place_id = $place and near.lens = $lens and near.other_id = places.place_id
        order by role = 'Others', hash(places.place_id)
        limit $most""",
        place=place,
        lens=lens,
        count=_LOOK_ALIKES_SHOWN,
        most=_PLACES_MAPPED,
    )
    colours = {
        "The place": palette.ACCENT,
        "Its nearest look-alikes": palette.MAIN,
        "Others": palette.NEUTRAL,
    }
    rows = places.rows[::-1].dropna(subset="lon")
    areas = rows[rows["is_area"].astype(bool)]
    # An area can be too small to see, so the chosen ones get a dot as well.
    dots = rows[~rows["is_area"].astype(bool) | (rows["role"] != "Others")]
    layers = [
        maps.areas(areas, areas["role"].map(colours), opacity=0.5),
        maps.points(dots, dots["role"].map(colours), 5),
    ]
    caption = f"The place and its {_LOOK_ALIKES_SHOWN} nearest look-alikes."
    maps.figure(
        "Where they lie", layers, places, caption=caption, legend=colours, size_px=(400, 390)
    )


def _fingerprint(place: str, other: str, names: dict[str, str]) -> None:
    profile = query(
        """
        select lens, measure, own.value, own.unit, own.z, other.value as other_value,
            other.z as other_z
        from (from marts.place_profiles where place_id = $place and z is not null) as own
        left join (from marts.place_profiles where place_id = $other) as other using (lens, measure)
        qualify row_number() over (partition by lens order by abs(own.z) desc, measure) <= $most
        order by list_position(['streets', 'rail', 'imagery', 'attendance'], lens), measure""",
        place=place,
        other=other,
        most=_MEASURES_PER_LENS,
    )
    widgets.heading(
        f"The fingerprint of {names[place]}",
        f"Bars are {names[place]}, and dots {names[other]}. Each lens shows up to "
        f"{_MEASURES_PER_LENS} measures, those on which the place stands out most.",
    )
    if profile.rows.empty:
        return widgets.nothing_to_show()
    reach = max(2.0, profile.rows[["z", "other_z"]].abs().max().max())
    for number, (lens, rows) in enumerate(profile.rows.groupby("lens", sort=False)):
        if number % 2 == 0:
            columns = st.columns(2, gap="large")
        chart = _lens_chart(rows, reach).properties(title=str(lens).title())
        columns[number % 2].altair_chart(palette.themed(chart), width="stretch")
    return widgets.offer("Fingerprint", profile)


def _lens_chart(rows: pd.DataFrame, reach: float) -> alt.LayerChart | alt.FacetChart:
    scale = alt.Scale(domain=[-reach, reach])
    base = alt.Chart(rows, height=alt.Step(20)).encode(
        alt.Y("measure:N", title=None, axis=alt.Axis(labelLimit=200, minExtent=190)),
        tooltip=["measure", alt.Tooltip("value", format=".4~g"), "unit"],
    )
    bars = base.mark_bar(color=palette.ACCENT).encode(alt.X("z:Q", title=_Z_TITLE, scale=scale))
    dots = base.mark_circle(color=palette.MAIN, size=70, opacity=1).encode(
        x="other_z:Q", tooltip=["measure", alt.Tooltip("other_value", format=".4~g"), "unit"]
    )
    return bars + dots


def _comparison(place: str, other: str, names: dict[str, str]) -> None:
    numbers = {"value": names[place], "other_value": names[other], "gap": "Gap in z"}
    widgets.table(
        f"{names[place]} against {names[other]}",
        query("from compare_places($place, $other)", place=place, other=other),
        "Every measure that both have, widest gap first.",
        height=250,
        column_order=["lens", "measure", "unit", *numbers],
        column_config={
            name: st.column_config.NumberColumn(label, format="%.2f" if name == "gap" else "%.6g")
            for name, label in numbers.items()
        },
    )


def _agreement() -> None:
    pairs = query("""
        select lens_a || ' and ' || lens_b as lenses, r, p_value, places,
            if(p_value < 0.05, 'Beyond chance (p < 0.05)', 'Within chance') as verdict
        from marts.lens_agreement where lens_a < lens_b order by r desc""")
    if pairs.rows.empty:
        return
    verdicts = palette.categories(["Beyond chance (p < 0.05)", "Within chance"], ["Within chance"])
    chart = (
        alt.Chart(pairs.rows, height=alt.Step(24))
        .mark_bar()
        .encode(
            alt.X("r:Q", title="Correlation of the distances between places (Mantel's r)"),
            alt.Y("lenses:N", title=None, sort=None, axis=alt.Axis(labelLimit=200)),
            alt.Color("verdict:N", title=None, scale=palette.scale(verdicts)),
            tooltip=["lenses", alt.Tooltip("r", format=".2f"), "p_value", "places"],
        )
    )
    caption = "Whether places that are alike through one lens are alike through the other."
    widgets.figure("How far the lenses agree", chart, pairs, caption=caption)
