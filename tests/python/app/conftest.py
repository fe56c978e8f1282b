import pytest

from tests.python.app.browser import CHROMIUM, Visitor, chromium, served


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("chromium is not on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def sample_app(sample):
    with served(sample.path) as address:
        yield address


@pytest.fixture
def visitor(browser, sample_app):
    """A tab on the sample's app, which must work without the network."""
    visitor = Visitor(browser, sample_app)
    yield visitor
    visitor.page.close()
    assert visitor.outside == []
