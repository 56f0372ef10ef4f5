"""Puts a game on a real server at a chosen moment, with its players signed in."""

import json

from playwright.sync_api import expect

_SCRIPT = """
import json
from django.test import Client
from tests.tables import *

users = UserFactory.create_batch({players}) + {bots!r}
game = start_game(users=users, **{fields!r})
play_until(game, lambda state: {until}, seed={seed})
sessions = []
for seat in game.seats.exclude(user=None):
    client = Client()
    client.force_login(seat.user)
    sessions.append(client.cookies["sessionid"].value)
print(json.dumps([game.pk, sessions]))
"""


def stage(server, pages, until="True", seed=1, players=2, bots=(), **fields):
    """Open the board for the first seats, one to a page. `until` is a condition on `state`."""
    script = _SCRIPT.format(
        fields={"seed": seed, **fields}, until=until, seed=seed, players=players, bots=list(bots)
    )
    done = server.manage("shell", "--no-imports", "-c", f"exec({script!r}, {{}})")
    assert done.returncode == 0, done.stderr
    game, sessions = json.loads(done.stdout)
    for page, session in zip(pages, sessions, strict=False):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page.goto(f"/games/{game}/")
        expect(page.locator("#controls .hint, noscript p").first).to_be_attached()
    return game
