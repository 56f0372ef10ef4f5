"""Makes the README's pictures and the link preview from real games: `make pictures`."""

import base64
import io
import json
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.boards import glance, press, settle, tap
from tests.browser.chromium import launch_chromium
from tests.servers import ROOT, Server

PHONE = {"viewport": {"width": 390, "height": 760}}
DESK = {"viewport": {"width": 1440, "height": 900}}

# Bots play every seat, the account's included, up to the start of the given turn.
_GAMES = """
import json
from random import Random
from games import bots
from games.core.models import Actor
from games.core import play
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.tables import start_game

player = UserFactory(username="player")
LEVELS = ["normal", "easy", "normal", "hard"]

def game_at(ruleset, seed, turn):
    users = [player, *LEVELS[1:]]
    game = start_game(users=users, seed=seed, ruleset=ruleset, name="Against the bots")
    rng, rules = Random(seed), game.rules
    with play.appending(game.pk) as log:
        while (state := log.now.state).turn < turn:
            view, memory = rules.view(state, state.seat), rules.memory(state, state.seat)
            action = bots.choose(LEVELS[state.seat - 1], rules, view, memory, rng)
            play.decide(log, state.seat, action, Actor.BOT)
    return game.get_absolute_url()

games = [game_at("survive", seed=3, turn=9), game_at("escape", seed=2, turn=9)]
print(json.dumps([session_of(player), *games]))
"""

_PHONES = """
<body style="display: flex; gap: 24px; margin: 24px; background: #1d4566">
<style>img {{ border: 6px solid #07141f; border-radius: 24px }}</style>
<img src="{}"><img src="{}"><img src="{}">
"""

_PREVIEW = """
<body style="display: flex; align-items: center; margin: 0; background: #0b2033; color: #f8f2e5">
<div style="flex: 1; padding-left: 64px; font: 38px/1.3 Palatino, Charter, Georgia, serif">
  <b style="font-size: 104px">Atlantis</b>
  <p style="margin: 16px 0 0; color: #6fd6cd">The island is sinking.<br>Get your people off.</p>
</div>
<img src="{}" style="width: 646px; height: 630px; object-fit: cover">
"""


class Studio:
    def __init__(self, browser, server, session):
        self.browser = browser
        self.server = server
        self.session = session

    def open(self, address, **device):
        page = self.browser.new_page(reduced_motion="reduce", **device)
        cookie = {"name": "sessionid", "value": self.session, "url": self.server.url}
        page.context.add_cookies([cookie])
        page.goto(self.server.url + address)
        expect(page.locator("#controls .hint")).to_be_attached()
        settle(page)
        return page

    def mount(self, layout, shots, width, height):
        sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
        page = self.browser.new_page(viewport={"width": width, "height": height})
        page.set_content(layout.format(*sources))
        return page.screenshot()


def legal_actions(page):
    return page.locator("#plain-action option").evaluate_all("all => all.map(one => one.value)")


def take_up_a_piece(page):
    """A ship, and the one with most aboard."""
    ships = [choice.split()[1] for choice in legal_actions(page) if choice.startswith("sail")]
    marked = [hex for hex in ships if page.locator(f".can-pick[data-hex={hex}]").count()]
    labels = {h: page.locator(f"[data-hex={h}]").get_attribute("aria-label") for h in marked}
    hex = max(marked, key=lambda hex: labels[hex].count(","))
    tap(page, hex)
    if page.locator(f'#controls [data-key="sail {hex}"]').count():
        press(page, f"sail {hex}")
    assert glance(page)["targets"]
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    return page


def take_pictures(studio, survive, escape):
    table = studio.open(survive, **DESK)
    board = table.locator(".board").screenshot()
    phones = [
        studio.open(survive, **PHONE).screenshot(),
        take_up_a_piece(studio.open(escape, color_scheme="dark", **PHONE)).screenshot(),
        studio.open("/learn/survive/5/", **PHONE).screenshot(),
    ]
    return {
        "docs/pictures/table.png": take_up_a_piece(table).screenshot(),
        "docs/pictures/phones.png": studio.mount(_PHONES, phones, 1302, 820),
        "static/art/preview.png": studio.mount(_PREVIEW, [board], 1200, 630),
    }


def save(picture, path):
    """The art is flat, so a palette loses little, and takes a third of the bytes."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as directory:
        server = Server(Path(directory))
        server.furnish()
        session, *games = json.loads(server.shell(_GAMES))
        with server, sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            pictures = take_pictures(Studio(browser, server, session), *games)
    for name, picture in pictures.items():
        save(picture, ROOT / name)
        print(f"{name}: {(ROOT / name).stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
