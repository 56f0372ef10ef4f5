import json
import re

from playwright.sync_api import expect

from tests.browser import boards, lobbies
from tests.browser.accounts import sign_up

MARKED = re.compile("my-turn.svg$")


def icon(page):
    return page.locator("link[rel=icon]")


def test_the_tabs_icon_shows_my_turn(new_page):
    ada, bob = new_page(), new_page()
    sign_up(ada, "ada")
    lobbies.join(bob, lobbies.open_lobby(ada), "bob")
    lobbies.start(ada)
    bob.wait_for_url(lobbies.BOARD_URL)
    expect(bob.locator("#bar")).to_be_attached()
    first, second = (ada, bob) if boards.glance(ada)["mine"] else (bob, ada)
    expect(icon(first)).to_have_attribute("href", MARKED)
    expect(icon(second)).not_to_have_attribute("href", MARKED)

    boards.play([ada, bob], until=lambda now: now["seq"] == 1)
    expect(icon(first)).not_to_have_attribute("href", MARKED)
    expect(icon(second)).to_have_attribute("href", MARKED)
    second.goto("/")
    expect(icon(second)).to_have_attribute("href", MARKED)


def test_the_site_installs_and_its_service_worker_shows_a_push(new_page, server):
    page = new_page(permissions=["notifications"])
    sign_up(page, "ada")
    page.goto("/notices/")
    expect(page.get_by_role("button", name="Turn on in this browser")).to_be_visible()
    scope = page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
    assert scope == f"{server.url}/"

    devtools = page.context.new_cdp_session(page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Each test's browser context counts as a private window.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    registered = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registered.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    for _ in range(500):
        if registered:
            break
        page.wait_for_timeout(20)
    push = {"title": "Your turn in Reef", "body": "", "path": "/games/1/"}
    # Handed to the worker directly: no push service is involved.
    devtools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": server.url,
            "registrationId": registered[0]["registrationId"],
            "data": json.dumps(push),
        },
    )
    shown = """async () => {
      const registration = await navigator.serviceWorker.ready;
      for (let tries = 0; tries < 200; tries++) {
        const [notification] = await registration.getNotifications();
        if (notification) return [notification.title, notification.data];
        await new Promise((resume) => setTimeout(resume, 50));
      }
    }"""
    assert page.evaluate(shown) == ["Your turn in Reef", "/games/1/"]
