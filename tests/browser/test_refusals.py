import pytest
from playwright.sync_api import expect


@pytest.mark.own_server(ATLANTIS_REQUESTS_A_MINUTE="2")
def test_a_refused_part_of_a_page_says_how_long_to_wait(new_page):
    page = new_page(390, expected_errors=["429"])
    page.goto("/rules/")
    for _ in range(8):
        page.request.get("/rules/")
    page.evaluate("htmx.ajax('GET', '/rules/', 'main')")
    expect(page.get_by_role("alert")).to_contain_text("Too many tries. Try again in")
