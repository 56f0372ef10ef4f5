from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.sites import SeededServer, SharedServer
from tests.servers import sound_server

# What htmx logs when leaving a page cuts a request off. A request that really fails is also
# reported by Chromium itself ("Failed to load resource"), and that still fails the test.
CUT_OFF = {"htmx:afterRequest", "htmx:sendAbort", "htmx:sendError"}
# A browser's share in the draw, made the same on every run and different for each visitor.
SEEDED_DRAW = """(visitor) => {
  let draws = 0;
  crypto.getRandomValues = (bytes) => {
    draws += 1;
    bytes.set([visitor, history.length, draws]);
    return bytes;
  };
}"""


# Playwright keeps an event loop running in this thread, which would break async tests and
# Django's ORM. Stopping it after these tests leaves the thread clean for them.
@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=15_000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_chromium(playwright, whole=False)


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with closing(SharedServer(tmp_path_factory)) as shared:
        yield shared


@pytest.fixture
def server(request, shared_server, tmp_path):
    """A running site with no data yet. A traceback in its output fails the test."""
    if own := request.node.get_closest_marker("own_server"):
        with sound_server(tmp_path, SeededServer, **own.kwargs) as running:
            yield running
    else:
        yield shared_server.lend()
        shared_server.take_back()


@pytest.fixture
def new_page(browser, server):
    """Opens a page with cookies of its own, on which `goto("/")` reaches the `server`.

    An uncaught exception or console error, which is how Chromium reports a breach of the content
    security policy, fails the test, unless its text contains one of `expected_errors`.
    """
    contexts = []
    errors = []

    def open_page(width=1440, height=None, expected_errors=(), **context_options):
        def note(text):
            if not any(expected in text for expected in expected_errors):
                errors.append(text)

        def note_console(message):
            if message.type == "error" and message.text.split(",")[0] not in CUT_OFF:
                note(f"{message.text} ({message.location['url']})")

        viewport = {"width": width, "height": height or (844 if width < 600 else 900)}
        context = browser.new_context(base_url=server.url, viewport=viewport, **context_options)
        contexts.append(context)
        context.add_init_script(f"({SEEDED_DRAW})({len(contexts)})")
        page = context.new_page()
        page.on("console", note_console)
        page.on("pageerror", lambda error: note(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
