"""The Imagery page. Only the chosen view is drawn."""

import streamlit as st

from cityprint.app.pages.imagery import areas, attributes, prices, types

_VIEWS = {"Attributes": attributes, "Areas": areas, "Visual types": types, "Prices": prices}


def show() -> None:
    view = st.segmented_control(
        "View", list(_VIEWS), default="Attributes", required=True, key="view", bind="query-params"
    )
    _VIEWS[view].show()
