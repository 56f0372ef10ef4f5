"""Whether a page fits the screens that are hardest for it."""

from pathlib import Path

MISFITS = Path(__file__).with_name("misfits.js").read_text()
USUAL_FONT = 16
# Width, height, and the size to which the browser's own font is set.
SCREENS = [(320, 568, 16), (640, 320, 16), (844, 390, 16), (390, 844, 32)]


def on_each_screen(page):
    """Lays the page out on each screen in turn, and names that screen."""
    browser = page.context.new_cdp_session(page)
    for width, height, font in SCREENS:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}, font {font}"
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_FONT}})
    browser.detach()


def misfits(page, label):
    """Text that is off the screen, clipped, squeezed, out of its box or on top of other text.

    A board lays things over each other on purpose, so its page is only held to the screen's width.
    """
    only_width = page.locator("#viewport").count() > 0
    return [
        f"{label}, {screen}: {misfit}"
        for screen in on_each_screen(page)
        for misfit in page.evaluate(MISFITS, only_width)
    ]
