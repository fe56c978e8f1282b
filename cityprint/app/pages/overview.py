"""What the study holds, what it found, and what was set aside."""

import streamlit as st

from cityprint.app import widgets
from cityprint.app.data import query


def show() -> None:
    findings = query("select lens, finding from marts.findings order by position")
    for lens, found in findings.rows.groupby("lens", sort=False):
        widgets.heading(str(lens).title())
        st.markdown("\n".join(f"- {widgets.plain(sentence)}" for sentence in found["finding"]))
    widgets.offer("Findings", findings)

    quality = query("from marts.data_quality order by lens, rows desc")
    if quality.rows.empty:
        widgets.heading("Data quality", "Nothing was repaired, merged or set aside.")
    else:
        widgets.table("Data quality", quality, "Everything that was repaired, merged or set aside.")
