import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium

# What htmx logs when leaving a page cuts a request off. A request that really fails is also
# reported by Chromium itself ("Failed to load resource"), and that still fails the test.
CUT_OFF = {"htmx:afterRequest", "htmx:sendAbort", "htmx:sendError"}


# Playwright keeps an event loop running in this thread, which would break async tests and
# Django's ORM. Stopping it after each module leaves the thread clean for them.
@pytest.fixture(scope="module")
def browser():
    chromium = find_chromium()
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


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
        page = context.new_page()
        page.on("console", note_console)
        page.on("pageerror", lambda error: note(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
