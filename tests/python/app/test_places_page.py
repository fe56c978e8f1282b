from playwright.sync_api import expect

from cityprint.sample.region import TWINS


def test_choosing_a_place_shows_its_twin_and_stays_in_the_url(visitor):
    page = visitor.open("places?place=Alderby")
    expect(page.get_by_role("heading", name="Places like Alderby")).to_be_visible()

    visitor.choose("Place", TWINS[0])
    expect(page.get_by_role("heading", name=f"{TWINS[0]} against {TWINS[1]}")).to_be_visible()
    assert f"place={TWINS[0]}" in page.url
    expect(page.get_by_test_id("stVegaLiteChart")).to_have_count(4 + 1)

    visitor.choose("Compare with", "Elmham")
    expect(page.get_by_role("heading", name=f"{TWINS[0]} against Elmham")).to_be_visible()

    visitor.choose("Alike in", "rail")
    assert visitor.rows_of("Look-alikes").startswith("rank,name,distance")
    expect(page.get_by_test_id("stCode")).to_contain_text("lens := 'rail'")
