"""The fault run's own way into the database: to deal games first, and to judge afterwards."""

import re

from django.db import connection

from games.core import access, snapshots
from games.core.models import Action, Actor, Game
from games.screen.screen import Screen
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.screen.page import ShownPage
from tests.tables import player, start_game


def deal(ruleset, bots, games):
    """The ids of that many games between the same two people, and each seat's session."""
    users = UserFactory.create_batch(2)
    sessions = {seat: session_of(user) for seat, user in enumerate(users, start=1)}
    ids = [start_game(users=[*users, *bots], ruleset=ruleset).pk for _ in range(games)]
    connection.close()
    return ids, sessions


def wrong_boards(pages):
    """The pages that differ from a board drawn afresh from the log, or that a bot will change."""
    snapshots.forget_all()
    wrong = []
    for page in pages:
        visit = access.visit(page.game, player(Game(pk=page.game), page.seat))
        truth = ShownPage()
        truth.apply(Screen(visit, snapshots.latest(visit.game)).frame())
        if visit.game.bot_due or not page.board.matches(truth):
            wrong.append(f"game {page.game}, seat {page.seat}: at {page.board.seq} of {truth.seq}")
    connection.close()
    return wrong


def audit(ledger):
    """Acknowledged moves that are not in the log, and rows of it that no sent move accounts for.

    A move names the seq that it follows, so one that was played twice leaves such a row.
    """
    sent = {_gist(*move) for move in ledger.sent}
    played, strays, last_move = set(), [], {}
    for row in Action.objects.exclude(notation__startswith="note ").order_by("game", "seq"):
        if row.actor == Actor.PLAYER and row.seq:
            seqs = range(last_move[row.game_id], row.seq)
            causes = {_gist(row.game_id, row.seat, seq, row.notation) for seq in seqs}
            played |= causes
            if not causes & sent:
                strays.append(f"game {row.game_id}, row {row.seq}: {row.notation}")
        last_move[row.game_id] = row.seq
    lost = [move for move in ledger.acknowledged if _gist(*move) not in played]
    return lost, strays


def _gist(game, seat, seq, action):
    """To keep values secret, the site takes two placings on one hex to be the same move."""
    return game, seat, seq, re.sub(r"^place .* ", "place ", action)
