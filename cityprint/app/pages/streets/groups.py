"""The clusters: on the map, in the projection, and what sets each apart."""

import altair as alt
import streamlit as st

from cityprint.app import maps, palette, widgets
from cityprint.app.data import column, query

LEFT_OUT = "Left out"

_CLUSTER = f"if(is_outlier, '{LEFT_OUT}', 'Cluster ' || cluster)"
_METHODS = {"pca": "PCA", "isomap": "Isomap"}


def cluster_colours(numbers: list[int]) -> dict[str, str]:
    return palette.categories(f"Cluster {number}" for number in sorted(set(numbers)))


def show() -> None:
    colours = cluster_colours(column("select cluster from marts.street_cluster_summaries"))
    if column("select 1 from marts.street_clusters where is_outlier limit 1"):
        colours[LEFT_OUT] = palette.NEUTRAL
    controls = st.columns(4)
    with controls[0]:
        method = widgets.choose("Projection", _METHODS, key="projection")
    with controls[1]:
        indicators = column("""
            select distinct indicator from marts.street_indicator_correlations
            where r is not null order by indicator <> 'population', indicator""")
        indicator = widgets.choose("Indicator", indicators, key="indicator") if indicators else None
    left, right = st.columns(2)
    with left:
        _map(colours)
    with right:
        _projection(method, colours)
    left, right = st.columns(2)
    with left:
        _profiles()
    with right:
        _indicator(method, indicator, colours)
    _summaries()


def _map(colours: dict[str, str]) -> None:
    cities = query(f"""
        select name, {_CLUSTER} as cluster, {maps.shape()} as shape
        from marts.street_cities join marts.street_clusters using (city_id)
        order by city_id""")
    rows = cities.rows.assign(label=cities.rows["name"] + ": " + cities.rows["cluster"])
    maps.figure(
        "Clusters on the map",
        [maps.areas(rows, rows["cluster"].map(colours))],
        cities,
        caption="Cities of one colour have streets of one kind.",
        legend=colours,
    )


def _projection(method: str, colours: dict[str, str]) -> None:
    cities = query(
        """
        select name, 'Cluster ' || cluster as cluster, x, y
        from marts.street_projections
        join marts.street_clusters using (city_id, is_outlier)
        join marts.street_cities using (city_id)
        where method = $method and not is_outlier
        order by city_id""",
        method=method,
    )
    axes = column(
        """
        select format('{} ({:.0f}% of variance; follows {})', axis, 100 * max(explained_variance),
            coalesce(arg_max(feature, abs(loading)), 'nothing'))
        from marts.street_projection_loadings where method = $method group by axis order by axis""",
        method=method,
    )
    chart = (
        alt.Chart(cities.rows, height=420)
        .mark_circle(size=70, opacity=0.85)
        .encode(
            alt.X("x:Q", title=axes[0]),
            alt.Y("y:Q", title=axes[1]),
            alt.Color("cluster:N", scale=palette.scale(colours), legend=None),
            tooltip=["name", "cluster"],
        )
    )
    caption = "Each dot is a fitted city. Near dots have similar metrics."
    widgets.figure(f"Projection by {_METHODS[method]}", chart, cities, caption=caption)


def _profiles() -> None:
    profiles = query("""
        select cluster, feature, meaning, mean_value, unit, mean_z
        from marts.street_cluster_profiles join marts.street_feature_selection using (feature)
        where is_selected order by position, cluster""")
    chart = (
        alt.Chart(profiles.rows, height=max(320, 18 * profiles.rows["feature"].nunique()))
        .mark_rect(stroke="white")
        .encode(
            alt.X("cluster:O", title="Cluster", axis=alt.Axis(labelAngle=0)),
            alt.Y("feature:N", title=None, sort=None, axis=alt.Axis(labelLimit=200)),
            alt.Color(
                "mean_z:Q",
                title="z",
                scale=alt.Scale(domain=[-2, 0, 2], range=list(palette.DIVERGING), clamp=True),
            ),
            tooltip=["cluster", "meaning", alt.Tooltip("mean_value:Q", format=",.4~r"), "unit"],
        )
    )
    caption = "Each cluster's mean, in standard deviations from all cities' mean."
    widgets.figure("What sets each cluster apart", chart, profiles, caption=caption)


def _indicator(method: str, indicator: str | None, colours: dict[str, str]) -> None:
    if indicator is None:
        widgets.heading("The first axis and population")
        st.info("No indicator varies across three cities. Add `streets.indicators` to the study.")
        return
    (caption,) = column(
        """
        select coalesce(format('r = {:.2f} over {:,} cities.', r, cities), '')
        from marts.street_indicator_correlations
        where method = $method and indicator = $indicator""",
        method=method,
        indicator=indicator,
    )
    cities = query(
        """
        select name, 'Cluster ' || cluster as cluster, x, value
        from marts.street_projections
        join marts.street_clusters using (city_id, is_outlier)
        join marts.street_cities using (city_id)
        join marts.street_indicators using (city_id)
        where method = $method and indicator = $indicator and not is_outlier
        order by city_id""",
        method=method,
        indicator=indicator,
    )
    chart = (
        alt.Chart(cities.rows, height=320)
        .mark_circle(size=70, opacity=0.85)
        .encode(
            alt.X("x:Q", title=f"x by {_METHODS[method]}"),
            alt.Y("value:Q", title=indicator),
            alt.Color("cluster:N", scale=palette.scale(colours), legend=None),
            tooltip=["name", "cluster", alt.Tooltip("value:Q", format=",")],
        )
    )
    widgets.figure(f"The first axis and {indicator}", chart, cities, caption=caption)


def _summaries() -> None:
    summaries = query("""
        select cluster as "Cluster", cities as "Cities", typical_city as "Most typical",
            population as "Population", round(100 * population_share, 1) as "% of population",
            round(silhouette, 2) as "Silhouette",
            (
                select string_agg(size_class || ': ' || mix.cities, '; ' order by lower_bound)
                from marts.street_cluster_mix as mix
                where mix.cluster = summaries.cluster and dimension = 'population'
            ) as "Cities by population"
        from marts.street_cluster_summaries as summaries order by cluster""")
    shown = {"Population": st.column_config.NumberColumn(format="localized")}
    widgets.table("The clusters", summaries, column_config=shown)
