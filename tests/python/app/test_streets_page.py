from playwright.sync_api import expect


def heading(page, text):
    return page.get_by_role("heading", name=text, exact=True)


def test_the_projection_can_be_changed(visitor, sample):
    page = visitor.open("streets")
    expect(heading(page, "Clusters on the map")).to_be_visible()
    visitor.choose("Projection", "Isomap")
    expect(heading(page, "Projection by Isomap")).to_be_visible()
    r = sample.value("select r from marts.street_indicator_correlations where method = 'isomap'")
    expect(page.get_by_text(f"r = {r:.2f} over 36 cities.", exact=True)).to_be_visible()
    assert "projection=Isomap" in page.url


def test_a_link_opens_a_city_and_another_can_be_chosen(visitor):
    page = visitor.open("streets?view=One+city&city=Elmby")
    expect(heading(page, "The streets of Elmby")).to_be_visible()
    rose = page.get_by_test_id("stVegaLiteChart")
    before = rose.screenshot()
    visitor.choose("City", "Alderby")
    expect(heading(page, "The streets of Alderby")).to_be_visible()
    assert rose.screenshot() != before


def test_the_other_views_draw_their_charts(visitor):
    page = visitor.open("streets?view=Metrics")
    expect(heading(page, "Correlations between metrics")).to_be_visible()
    page.get_by_text("Number of clusters", exact=True).click()
    visitor.settle()
    expect(heading(page, "Cities at k = 3")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart")).to_have_count(6)
