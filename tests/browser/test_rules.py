from playwright.sync_api import expect

from games.rulebook import RULEBOOKS


def test_a_newcomer_on_a_phone_finds_a_rule_and_then_the_aid(new_page):
    page = new_page(width=390)
    for book in RULEBOOKS.values():
        page.goto("/rules/")
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        page.get_by_role("link", name=f"How to play {book.wording.short_title}").click()
        contents = page.get_by_role("navigation", name="Contents")
        contents.get_by_role("link", name="Sinking a tile").click()
        expect(page.get_by_role("heading", name="Sinking a tile")).to_be_in_viewport()
        expect(page.get_by_role("img", name="A whirlpool: After")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        page.get_by_role("link", name="Player aid", exact=True).click()
        expect(page.locator(".aid")).to_be_in_viewport(ratio=1)
