"""Predicted against actual prices, for the features and for both baselines."""

import altair as alt
import streamlit as st

from cityprint.app import palette, widgets
from cityprint.app.data import query

_MODELS = {"features": "Looks", "coordinates": "Coordinates", "nearby_prices": "Nearby prices"}
_LISTINGS = 3000


def show() -> None:
    scores = query("from marts.image_price_scores").rows.set_index("model")
    if scores.empty:
        st.info("No prices were scored. Add `imagery.prices` to the study, or see the Overview.")
        return
    st.caption(
        f"Log price per area, net of housing type, for {scores['listings'].max():,} listings. Each "
        "is predicted from other blocks. Looks tell something where they beat both baselines."
    )
    extent = query(
        "select min(actual_log_price), max(actual_log_price) from marts.image_price_predictions"
    )
    ends = extent.rows.iloc[0].tolist()
    scale = alt.Scale(domain=ends, clamp=True)
    for place, (model, title) in zip(st.columns(len(_MODELS)), _MODELS.items(), strict=True):
        listings = query(
            """
            select actual_log_price, predicted_log_price, price, housing_type
            from marts.image_price_predictions where model = $model
            order by hash(listing_id) limit $most""",
            model=model,
            most=_LISTINGS,
        )
        x = alt.X("actual_log_price:Q", title="Actual log price", scale=scale)
        y = alt.Y("predicted_log_price:Q", title="Predicted log price", scale=scale)
        colour = palette.MAIN if model == "features" else palette.CATEGORIES[1]
        dots = alt.Chart(listings.rows).mark_circle(size=18, opacity=0.45, color=colour)
        exact = [{"actual_log_price": end, "predicted_log_price": end} for end in ends]
        line = alt.Chart({"values": exact}).mark_line(color="black", strokeWidth=1)
        chart = dots.encode(x, y, tooltip=["price", "housing_type"]) + line.encode(x, y)
        r2, rmse = scores.loc[model, ["r2", "rmse"]]
        with place:
            caption = f"R² {r2:.2f}, typical error {rmse:.2f}".replace("nan", "undefined")
            widgets.figure(title, chart.properties(height=340), listings, caption=caption)
