import json

import pytest
from playwright.sync_api import expect

from tests.accounts.factories import PASSWORD
from tests.browser.accounts import sign_up
from tests.browser.chromium import launch_chromium
from tests.notices.receivers import Browser

# Stands in for the browser's push service, which no test may reach.
PUSH_SERVICE = """(keys) => {
  PushManager.prototype.getSubscription = async () => {
    if (!localStorage.push) return null;
    const { endpoint, key } = JSON.parse(localStorage.push);
    const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      options: { applicationServerKey: Uint8Array.from(bytes, (byte) => byte.charCodeAt()).buffer },
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: async () => localStorage.removeItem("push"),
    };
  };
  PushManager.prototype.subscribe = async function ({ applicationServerKey: key }) {
    const endpoint = `https://push.example.test/${crypto.randomUUID()}`;
    localStorage.push ??= JSON.stringify({ endpoint, key });
    return this.getSubscription();
  };
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """Only the whole of Chromium has notifications."""
    with launch_chromium(playwright, whole=True) as chromium:
        yield chromium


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


def test_push_follows_signing_in_and_is_offered_again_for_a_new_key(new_page, server):
    def sign_in():
        page.goto("/accounts/login/")
        page.get_by_label("Name").fill("ada")
        page.get_by_label("Password").fill(PASSWORD)
        with page.expect_response("**/notices/browsers/") as answer:
            page.get_by_role("button", name="Sign in").click()
        return answer.value.json()

    # Signing out can overtake the header's socket, which is then rightly refused.
    page = new_page(permissions=["notifications"], expected_errors=["/ws/inbox/"])
    page.add_init_script(f"({PUSH_SERVICE})({json.dumps(Browser().keys)})")
    turn_on = page.get_by_role("button", name="Turn on in this browser")
    here = page.get_by_text("This browser", exact=True)
    sign_up(page, "ada")
    page.goto("/notices/")
    turn_on.dblclick()
    expect(here).to_be_visible()

    page.goto("/accounts/")
    page.get_by_role("button", name="Sign out").click()
    assert sign_in()["destination"]

    page.goto("about:blank")
    server.stop()
    server.environment["ATLANTIS_SECRET_KEY"] = "another key"
    server.start()
    assert not sign_in()["destination"]
    page.goto("/notices/")
    expect(page.get_by_text("key has changed")).to_be_visible()
    expect(turn_on).to_be_visible()
    expect(here).to_have_count(0)
    turn_on.click()
    expect(here).to_be_visible()
