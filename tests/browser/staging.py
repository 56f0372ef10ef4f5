"""Puts a game on a real server at a chosen moment, with its players signed in."""

import json

from playwright.sync_api import expect

_SCRIPT = """
import json
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.tables import play_until, start_game

users = UserFactory.create_batch({players}) + {bots!r}
game = start_game(users=users, **{fields!r})
play_until(game, lambda state: {until}, seed={seed})
sessions = [session_of(seat.user) for seat in game.seats.exclude(user=None)]
print(json.dumps([game.pk, sessions]))
"""


def stage(server, pages, until="True", seed=1, players=2, bots=(), **fields):
    """Open the board for the first seats, one to a page. `until` is a condition on `state`."""
    script = _SCRIPT.format(
        fields={"seed": seed, **fields}, until=until, seed=seed, players=players, bots=list(bots)
    )
    game, sessions = json.loads(server.shell(script))
    for page, session in zip(pages, sessions, strict=False):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page.goto(f"/games/{game}/")
        expect(page.locator("#controls .hint, noscript p").first).to_be_attached()
    return game
