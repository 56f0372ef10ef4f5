"""Puts a game on a real server at a chosen moment, with its players signed in."""

import json

from playwright.sync_api import expect

_SCRIPT = """
import json
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.tables import play_as_bots, play_until, start_game

users = UserFactory.create_batch({players}) + {bots!r}
game = start_game(users=users, **{fields!r})
if {level!r}:
    play_as_bots(game, lambda state: {until}, {level!r})
else:
    play_until(game, lambda state: {until}, seed={seed})
sessions = [session_of(seat.user) for seat in game.seats.exclude(user=None)]
print(json.dumps([game.pk, sessions]))
"""


def stage(server, pages, until="True", seed=1, players=2, bots=(), level=None, **fields):
    """Open the board for the first seats, one to a page. `until` is a condition on `state`.

    Play up to there is random, or that of bots of some `level`.
    """
    choices = {"until": until, "seed": seed, "players": players, "level": level}
    script = _SCRIPT.format(fields={"seed": seed, **fields}, bots=list(bots), **choices)
    game, sessions = json.loads(server.shell(script))
    for page, session in zip(pages, sessions, strict=False):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page.goto(f"/games/{game}/")
        expect(page.locator("#controls .hint, noscript p").first).to_be_attached()
        expect(page.locator("[data-routing]")).to_have_count(0)
    return game


_COMPOSING = """
import json
from tests.accounts.sessions import session_of
from tests.composed import game_at
from tests.engine.positions import survive
from tests.tables import player

position = survive(options={options!r}, **{pieces!r})
game = game_at(position, options={options!r}.split(), seed=1, **{table!r})
print(json.dumps([game.pk, session_of(player(game, 1))]))
"""


def compose(server, page, options="", table=None, **pieces):
    """Open Red's board at a position of Survive, spelt as in tests/engine/positions.py."""
    script = _COMPOSING.format(options=options, table=table or {}, pieces=pieces)
    game, session = json.loads(server.shell(script))
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    page.goto(f"/games/{game}/")
    expect(page.locator("#table[data-started]:not([data-routing])")).to_be_attached()
    return game


_PLAYING_ON = """
from games.core.models import Game
from tests.tables import act, state_of

game = Game.objects.get(pk={game})
while not ((state := state_of(game)).result or {until}):
    act(game, str({choose}))
print(game.seq)
"""


def play_on(server, game, until, choose="state.choices[0]"):
    """Each action is a row of its own, with no pause between them. Gives the last one's seq."""
    return int(server.shell(_PLAYING_ON.format(game=game, until=until, choose=choose)))
