from playwright.sync_api import expect

from cityprint.sample.rail import GAP


def test_the_controls_change_the_page_and_the_url(visitor, sample):
    page = visitor.open("rail")
    expect(page.get_by_text("Louvain finds 4.")).to_be_visible()

    visitor.choose("Method", "Radicchi")
    visitor.choose("Level", "η = 0.5")
    count = sample.value("select communities from marts.rail_partitions where level = 0.5")
    expect(page.get_by_text(f"Radicchi finds {count}.")).to_be_visible()

    visitor.choose("Station", GAP[0])
    degree = sample.value("select degree from marts.rail_stations where name = ?", GAP[0])
    expect(page.get_by_text(f"{GAP[0]} reaches {degree} of")).to_be_visible()

    visitor.choose("Curves", "Growth simulations")
    expect(page.locator(".role-legend").get_by_text("without replacement")).to_be_visible()
    assert "method=Radicchi" in page.url
    assert f"station={GAP[0]}" in page.url
    assert " – ".join(GAP) in visitor.rows_of("Largest shortfalls")
