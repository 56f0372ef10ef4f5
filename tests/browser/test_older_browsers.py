"""Chromium, with what older browsers lack taken away."""

from playwright.sync_api import expect

from tests.browser.boards import glance, play, settle, wait_for_seq
from tests.browser.staging import stage

AS_SAFARI_15 = """
delete Array.prototype.toSorted;
delete HTMLFormElement.prototype.requestSubmit;
delete HTMLElement.prototype.showPopover;
delete AbortSignal.timeout;
delete Navigator.prototype.userActivation;
addEventListener("click", (click) => Object.defineProperty(click, "pointerType", {}), true);
Object.defineProperty(window, "localStorage", { get() { throw new Error("No storage"); } });
"""


def test_the_board_plays_without_what_came_after_safari_15(new_page, server):
    red, blue = pages = [new_page(width=390, has_touch=True, is_mobile=True), new_page()]
    for page in pages:
        page.add_init_script(AS_SAFARI_15)
    stage(server, pages, "state.step == 'launch'")
    play(pages, until=lambda now: now["step"] == "move")

    red.evaluate("addEventListener('table:tapped', (t) => (window.tapped = t.detail.hex), true)")
    x, y, meant = red.evaluate(
        """() => {
          for (const hex of document.querySelectorAll(".hex.can-pick")) {
            const box = hex.getBoundingClientRect();
            const [x, y] = [box.right + 2, box.y + box.height / 2];
            if (!document.elementFromPoint(x, y).matches("[role]")) return [x, y, hex.dataset.hex];
          }
        }"""
    )
    red.touchscreen.tap(x, y)
    settle(red)
    assert red.evaluate("window.tapped") == meant
    expect(red.locator(".costs > [data-cost='3']").first).to_be_attached()

    blue.locator('label:has([value="more"])').click()
    expect(blue.get_by_role("button", name="Yes, resign")).to_be_hidden()
    blue.get_by_role("button", name="Resign…").click()
    blue.get_by_role("button", name="Play on").click()
    expect(blue.locator("#resigning")).to_be_hidden()
    expect(blue.locator("#not-started:visible, #too-old:visible")).to_have_count(0)


def test_a_board_that_cannot_start_says_so_and_is_played_in_words(new_page, server):
    page = new_page(expected_errors=["is not a function"])
    stage(server, [page])
    seq = glance(page)["seq"]
    page.add_init_script("delete Array.prototype.at")
    page.reload()
    expect(page.get_by_text("The board could not start")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    wait_for_seq(page, seq + 1)


def test_a_browser_that_cannot_lay_out_the_tabs_says_so(new_page):
    page = new_page()
    page.add_init_script("CSS.supports = () => false")
    page.goto("/learn/survive/")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
