from playwright.sync_api import expect

from cityprint.sample.attendance import STADIUM


def test_the_oddest_zone_opens_first_and_another_can_be_chosen(visitor):
    page = visitor.open("attendance")
    expect(page.get_by_role("heading", name="Labels: lockdown")).to_be_visible()
    expect(page.get_by_role("combobox", name="Zone")).to_have_value(STADIUM)
    expect(page.get_by_text("before: others, against", exact=False)).to_be_visible()

    visitor.choose("Zone", "Birchford Centre")
    expect(page.get_by_text("lockdown: activity", exact=True)).to_be_visible()
    assert "zone=Birchford+Centre" in page.url
