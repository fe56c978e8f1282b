import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect


def in_url(page, key):
    page.wait_for_url(re.compile(f"[?&]{key}="))
    return parse_qs(urlsplit(page.url).query)[key][0]


def brush(visitor, axis, top, bottom):
    """Drag over an axis, between two shares of the chart's height."""
    chart = visitor.page.get_by_test_id("stVegaLiteChart").first
    label = chart.get_by_text(axis, exact=True).bounding_box()
    box, x = chart.bounding_box(), label["x"] + label["width"] / 2
    visitor.page.mouse.move(x - 20, box["y"] + top * box["height"])
    visitor.page.mouse.down()
    visitor.page.mouse.move(x + 20, box["y"] + bottom * box["height"])
    visitor.page.mouse.up()
    visitor.page.wait_for_url(re.compile(f"brush=.*{axis}"))
    visitor.settle()


def test_brushing_two_axes_filters_the_map_and_a_click_shows_a_photo(visitor, sample):
    page = visitor.open("imagery")
    expect(page.get_by_text("1,080 of 1,080 images")).to_be_visible()
    brush(visitor, "greenery", 0.05, 0.55)
    brush(visitor, "sky", 0.05, 0.45)
    ranges = json.loads(in_url(page, "brush"))
    values = sample.frame("pivot marts.image_attributes on attribute using any_value(value)")
    kept = values["greenery"].between(*ranges["greenery"]) & values["sky"].between(*ranges["sky"])
    assert 0 < kept.sum() < 400
    expect(page.get_by_text(f"{kept.sum()} of 1,080 images")).to_be_visible()

    page.get_by_role("button", name="Clear the ranges").click()
    expect(page.get_by_text("1,080 of 1,080 images")).to_be_visible()
    visitor.settle()
    canvas = page.get_by_test_id("stDeckGlJsonChart")
    # Dots cover only part of the map, so try along a line.
    for step in range(30):
        canvas.click(position={"x": 200 + 6 * step, "y": 230})
        visitor.settle()
        if "image=" in page.url:
            break
    image = in_url(page, "image")
    expect(page.get_by_role("paragraph").filter(has_text=f"{image},")).to_be_visible()
    expect(page.get_by_alt_text(image).first).to_be_visible()


def test_choosing_a_branch_opens_it_and_shows_its_photos(visitor, sample):
    page = visitor.open("imagery?view=Visual+types")
    node, images = sample.rows("select node, images from marts.image_types where cluster = 4")[0]
    page.locator(f'.mark-symbol path[aria-label*="node: {node};"]').first.click()
    assert in_url(page, "branch") == str(node)
    expect(page.get_by_text(f"{images} images. Click")).to_be_visible()

    visitor.choose("Branches", "2")
    exemplars = sample.column("select exemplars[1] from marts.image_tree where parent = ?", node)
    for image in exemplars:
        expect(page.get_by_alt_text(image)).to_be_visible()
    page.get_by_role("button", name="Whole tree").click()
    expect(page.get_by_text("1,080 images. Click")).to_be_visible()


def test_the_areas_and_prices_views_follow_their_controls(visitor, sample):
    page = visitor.open("imagery?view=Areas")
    visitor.choose("Level", "city")
    visitor.choose("All epitomes of", "South-east")
    second = "select image_id from marts.image_epitomes where area = 'South-east' and rank = 2"
    expect(page.get_by_alt_text(sample.value(second))).to_be_visible()
    expect(page.get_by_text("images in 4 areas")).to_be_visible()

    page.get_by_text("Prices", exact=True).click()
    r2 = sample.value("select r2 from marts.image_price_scores where model = 'features'")
    expect(page.get_by_text(f"R² {r2:.2f}")).to_be_visible()
