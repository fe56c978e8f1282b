"""What every page shares: navigation, the study's name, and what an absent lens says."""

from functools import partial
from importlib import import_module

import streamlit as st

from cityprint.app import maps
from cityprint.app.data import column, query
from cityprint.app.widgets import plain
from cityprint.errors import InputError

_PAGES = ("overview", "places", "streets", "rail", "imagery", "attendance")

_HOW_TO_ADD = {
    "streets": "streets:\n  osm: region.osm.pbf\n  cities: {admin_level: 8}",
    "rail": "rail:\n  my_network:\n    gtfs: feed.zip",
    "imagery": "imagery:\n  images: photos/  # with EXIF positions",
    "attendance": "attendance:\n  counts: counts.csv  # zone, time, count",
}


def run() -> None:
    st.set_page_config(page_title="cityprint", layout="wide", initial_sidebar_state=200)
    pages = [
        st.Page(partial(_show, name), title=name.title(), url_path=name, default=name == _PAGES[0])
        for name in _PAGES
    ]
    try:
        st.navigation(pages).run()
    except InputError as error:
        st.error(plain(error))


def _show(page: str) -> None:
    if not column("from duckdb_tables() where schema_name = 'marts' and table_name = 'study'"):
        raise InputError("The warehouse has no marts yet. Run `cityprint build`.")
    study = query("from marts.study").rows.iloc[0]
    st.sidebar.caption(plain(study["name"]))
    if study["is_synthetic"]:
        st.sidebar.badge("Synthetic data", color="orange")
    st.sidebar.toggle(
        "Basemap", key=maps.BASEMAP, bind="query-params", help="Fetches map tiles from CARTO."
    )
    st.title(plain(study["name"]) if page == "overview" else page.title(), anchor=False)
    if page in _HOW_TO_ADD and page not in study["lenses"]:
        st.info(f"This study has no {page} lens. Add this to its file, and build again:")
        st.code(_HOW_TO_ADD[page], language="yaml")
    else:
        import_module(f"cityprint.app.pages.{page}").show()
