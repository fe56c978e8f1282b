"""Titled charts and tables that offer their SQL and rows, and controls that live in the URL."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import streamlit as st

from cityprint.app import palette
from cityprint.app.data import Result

_ROWS_PREVIEWED = 1000


def plain(text: object) -> str:
    """Users' text for a place where Streamlit reads Markdown, so that it stays text."""
    # Escapes do not stop links and arrows from forming, but an invisible word joiner does.
    unlinked = re.sub(r"(:(?=//)|www(?=\.)|@|[-<>](?=[->=]))", "\\1\u2060", str(text))
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", unlinked)


def heading(title: str, caption: str = "") -> None:
    """Both are plain text, so they may hold names from the data."""
    st.subheader(plain(title), anchor=False)
    if caption:
        st.caption(plain(caption))


def figure(title: str, chart: Any, *results: Result, caption: str = "", **options: Any) -> Any:
    """An Altair chart. `options` go to st.altair_chart, whose selection is returned."""
    heading(title, caption)
    if not any(len(result.rows) for result in results):
        return nothing_to_show()
    options.setdefault("width", "stretch")
    selection = st.altair_chart(palette.themed(chart), **options)
    offer(title, *results)
    return selection


def table(title: str, result: Result, caption: str = "", **options: Any) -> Any:
    heading(title, caption)
    if result.rows.empty:
        return nothing_to_show()
    selection = st.dataframe(result.rows, hide_index=True, placeholder="–", **options)
    offer(title, result)
    return selection


def nothing_to_show() -> None:
    st.info("The study has too little data for this. The Overview lists what was set aside.")


@st.fragment
def offer(title: str, *results: Result) -> None:
    """The rows are sent only once someone asks. Titles must differ within a page."""
    with st.expander(
        "SQL and rows", key=f"offer {title}", on_change="rerun", type="compact"
    ) as box:
        for number, result in enumerate(results if box.open else ()):
            st.code(result.sql, language="sql")
            st.dataframe(result.rows.head(_ROWS_PREVIEWED), hide_index=True, height=240)
            st.download_button(
                f"Download all {len(result.rows):,} rows",
                result.csv,
                file_name="cityprint.csv",
                key=f"download {title} {number}",
                on_click="ignore",
            )


def choose(label: str, options: Iterable[Any], key: str, default: Any = None) -> Any:
    """A select box whose choice is the URL's `key`. A mapping gives each value its shown name."""
    names = dict(options) if isinstance(options, Mapping) else {value: value for value in options}
    # The URL holds the shown name, so two places of one name are told apart by their ids.
    repeats = Counter(names.values())
    shown = {v: f"{name} ({v})" if repeats[name] > 1 else str(name) for v, name in names.items()}
    return st.selectbox(
        label,
        list(shown),
        index=list(shown).index(default) if default in shown else 0,
        format_func=shown.__getitem__,
        key=key,
        bind="query-params",
    )


def forget(key: str) -> None:
    """Take a selection out of the URL."""
    st.query_params.pop(key, None)
