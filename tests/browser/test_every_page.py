"""Every page meets WCAG 2.2 AA as far as axe-core can tell, in light and dark, and fits a phone.

It must fit upright, sideways and with large text, in each language.
"""

import json
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.urls import URLResolver, get_resolver, resolve, reverse
from playwright.sync_api import expect

from tests.browser.boards import glance, press, tap
from tests.browser.fitting import misfits
from tests.browser.sites import SeededServer
from tests.servers import sound_server

# Preloading would copy imported style sheets inline, which the content security policy forbids.
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "preload": False}
AUDIT = """async (options) => (await axe.run({...options, resultTypes: ["violations"]})).violations
  .flatMap(({id, nodes}) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))
"""
LOOKS = [("light", 390), ("dark", 1440)]
# Routes that answer a GET with data, a part of a page, or a redirect.
NOT_PAGES = {
    "account_change_name",
    "account_change_password",
    "account_email",
    "account_hiding",
    "account_logout",
    "account_revoke_token",
    "account_time_zone",
    "account_verify_again",
    "healthz",
    "set_language",
    "games:attempt_in_words",
    "games:attempt_reach",
    "games:attempt_verdict",
    "games:chat",
    "games:clock_strip",
    "games:exercise_in_words",
    "games:exercise_reach",
    "games:in_words",
    "games:rating_change",
    "games:review",
    "games:round",
    "games:manifest",
    "games:my_data",
    "games:next_game",
    "games:play_now",
    "games:reach",
    "games:recent_notices",
    "games:record",
    "games:playback",
    "games:refresh",
    "games:rematch_offer",
    "games:service_worker",
    "games:tournament_csv",
    "games:waiting_icon",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These tests keep what they furnish, so they do not use the server that is emptied."""
    directory = tmp_path_factory.mktemp("site")
    with sound_server(directory, SeededServer, ATLANTIS_REQUESTS_A_MINUTE="0") as running:
        yield running


class Site:
    def __init__(self, server):
        script = "from tests.browser.furnishing import furnish; furnish()"
        self.url = server.url
        self.sessions, self.pages = json.loads(server.shell(script))

    def open(self, page, label, language="en"):
        who, path = self.pages[label]
        page.context.clear_cookies()
        choice = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": self.url}
        page.context.add_cookies([choice])
        if who:
            session = {"name": "sessionid", "value": self.sessions[who], "url": self.url}
            page.context.add_cookies([session])
        assert page.goto(path).status == (404 if label == "not found" else 200), label
        assert resolve_name(page.url) == resolve_name(path), label


@pytest.fixture(scope="module")
def site(server):
    return Site(server)


@pytest.fixture
def page(new_page):
    page = new_page(expected_errors=["/nowhere/", "403 (Forbidden)"], reduced_motion="reduce")
    page.add_init_script(Axe().axe_script)
    return page


def resolve_name(url):
    path = urlsplit(url).path
    return None if path == "/nowhere/" else resolve(path).view_name


def faults(page, label):
    """What is wrong with the page as it stands: light on a phone, then dark on a desk."""
    found = []
    for scheme, width in LOOKS:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 900})
        # Or the audit would count whatever happens to be scrolled under a sticky bar as covered.
        page.evaluate("scrollTo(0, 0)")
        found += [f"{label}, {scheme}: {fault}" for fault in page.evaluate(AUDIT, WCAG)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"{label}: scrolls sideways at {width}")
    return found


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    expect(page.locator(".htmx-request")).to_have_count(0)


def routes(resolver, prefix=""):
    for route in resolver.url_patterns:
        if isinstance(route, URLResolver):
            yield from routes(route, f"{route.namespace}:" if route.namespace else prefix)
        elif route.name:
            yield prefix + route.name


def sample_path(name):
    """A path for the route, whether or not anything is there."""
    *namespaces, short = name.split(":")
    resolver = get_resolver()
    for namespace in namespaces:
        resolver = resolver.namespace_dict[namespace][1]
    [(_, parameters), *_], *_ = resolver.reverse_dict[short]
    return reverse(name, kwargs=dict.fromkeys(parameters, 1))


def test_every_route_is_audited_unless_it_has_no_page(server, site):
    """But for the API, which answers in JSON, and Django's stock admin forms."""
    audited = {resolve_name(path) for _, path in site.pages.values()}
    signed_in = {"Cookie": f"sessionid={site.sessions['ada']}"}
    missed = {
        name
        for name in set(routes(get_resolver())) - audited - NOT_PAGES
        if not name.startswith(("api:", "admin:"))
        and server.get(sample_path(name), signed_in).status != 405
    }
    assert not missed, f"Add to furnishing.py, or to NOT_PAGES: {sorted(missed)}"


@pytest.mark.parametrize("audience", ["visitor", "player", "staff"])
def test_every_page_is_accessible_and_fits_a_phone(page, site, audience):
    audiences = {None: "visitor", "root": "staff"}
    labels = [
        label for label, (who, _) in site.pages.items() if audiences.get(who, "player") == audience
    ]
    assert labels
    found = []
    for label in labels:
        for language, _name in settings.LANGUAGES:
            site.open(page, label, language)
            unfold(page)
            if language == "en":
                found += faults(page, label)
            found += misfits(page, f"{label}, {language}")
    assert not found, "\n".join(found)


def test_the_board_page_is_accessible_in_each_tab_and_in_mid_decision(page, site):
    site.open(page, "survive")
    found = []
    for tab, last_to_load in [("Chat", ".chat li"), ("More", ".terms"), ("Help", "#asked-hex")]:
        page.get_by_role("radio", name=tab).check()
        page.locator(f"[data-tab={tab.lower()}] > :last-child").scroll_into_view_if_needed()
        unfold(page)
        page.get_by_role("radio", name=tab).scroll_into_view_if_needed()
        if tab == "More":
            page.get_by_role("heading", name="Clock and seats").scroll_into_view_if_needed()
        expect(page.locator(last_to_load).first).to_be_visible()
        found += faults(page, tab) + misfits(page, tab)

    page.get_by_role("button", name="Player aid").click()
    expect(page.locator("#aid")).to_contain_text("serpent", ignore_case=True)
    found += faults(page, "the player aid")
    page.keyboard.press("Escape")
    tap(page, glance(page)["picks"][0])
    found += faults(page, "a piece taken up")
    press(page, "cancel")
    press(page, "done")
    tap(page, glance(page)["targets"][0])
    assert glance(page)["asking"]
    found += faults(page, "a tile about to sink")
    assert not found, "\n".join(found)


def test_the_closed_door_is_accessible(page, server, site):
    policy = "from accounts.models import SignUpPolicy; SignUpPolicy.objects.update(admission={!r})"
    server.shell(policy.format("closed"))
    page.goto("/accounts/signup/")
    server.shell(policy.format("open"))
    expect(page.get_by_label("Password again")).to_have_count(0)
    assert faults(page, "sign-up is closed") == []


def test_the_audit_notices_a_fault(page, site):
    site.open(page, "sign in")
    page.locator("main").evaluate("(main) => main.append(document.createElement('button'))")
    assert any("button-name" in fault for fault in faults(page, "sign in"))


@pytest.mark.parametrize(
    ("style", "misfit"),
    [
        ("width: 13rem", "390x844, font 32: scrolls sideways"),
        ("height: 4px; overflow: hidden", "is clipped"),
        ("width: 1rem; white-space: nowrap; background: white", "spills out"),
        ("line-height: 0; width: 1rem", "overlaps"),
        ("width: 1rem", "is broken"),
    ],
)
def test_a_misfit_is_noticed(page, site, style, misfit):
    site.open(page, "sign in")
    page.locator("h1").evaluate("(heading, style) => (heading.style.cssText = style)", style)
    assert any(misfit in found for found in misfits(page, "sign in"))
