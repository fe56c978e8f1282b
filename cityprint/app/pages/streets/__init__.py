"""Streets: which cities are alike, by which metrics, and each city's own network."""

import streamlit as st

from cityprint.app import widgets
from cityprint.app.data import column
from cityprint.app.pages.streets import city, groups, metrics, sweep

_VIEWS = {
    "Clusters": groups.show,
    "One city": city.show,
    "Metrics": metrics.show,
    "Number of clusters": sweep.show,
}


def show() -> None:
    findings = column("select finding from marts.findings where lens = 'streets' order by position")
    st.caption(widgets.plain(" ".join(findings)))
    if not column("select k from marts.street_cluster_scores limit 1"):
        city.show()
        return
    view = st.segmented_control(
        "View", list(_VIEWS), default="Clusters", required=True, key="view", bind="query-params"
    )
    _VIEWS[view]()
