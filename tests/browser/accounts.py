from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD


def sign_up(page, name):
    """Sign up on the page that is open if it is the form, so that its `next` is kept."""
    if "/accounts/signup/" not in page.url:
        page.goto("/accounts/signup/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("link", name=f"Account: {name}")).to_be_visible()
