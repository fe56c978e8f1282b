"""The Streamlit entry point. `cityprint app` runs it, and so does `streamlit run app.py`."""

from cityprint.app.shell import run

run()
