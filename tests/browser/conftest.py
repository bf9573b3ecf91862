import pytest

from tools.playing.web import PHONE, Server, Visitor, chromium
from tools.web.site import site_files, write

FOLDER = "some/folder"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The site is deep in the server's folder, as it would be on GitHub Pages."""
    root = tmp_path_factory.mktemp("www")
    write(site_files(), root / FOLDER)
    with Server(root) as server:
        server.site, server.folder = f"{server.address}{FOLDER}/", root / FOLDER
        yield server


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def ratio():
    """Of pixels. With no graphics card, a higher one only slows the tests that do not ask."""
    return 1


@pytest.fixture
def phone(browser, server, ratio):
    """A browser that has never been to the site. It may ask nothing of any other address."""
    # On a crowded machine, the loading screen's animation would starve the start.
    context = browser.new_context(**PHONE, device_scale_factor=ratio, reduced_motion="reduce")
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    yield context
    context.close()
    assert [url for url in asked if not url.startswith((server.site, "blob:"))] == []


@pytest.fixture
def visit(phone, server):
    visitors = []

    def visit(fragment=""):
        visitors.append(Visitor(phone, server.site + fragment))
        return visitors[-1]

    yield visit
    assert [error for visitor in visitors for error in visitor.errors] == []
