"""The votes that are open at a table, worked out from the log's rows alone.

Who may vote, and when a vote is carried, is for games/clocks/votes.py.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from games.core.models import Action, Actor
from games.core.timekeeping import seconds_in
from games.engine.events import Noted
from games.engine.pieces import Seat
from games.engine.state import State


class Vote(Struct, frozen=True):
    opened: datetime
    last_turn: int
    """It lapses after this, when everyone has had a turn in which to answer."""
    ayes: frozenset[Seat] = frozenset()


Votes = Mapping[str, Vote]
"""By motion."""


def after(votes: Votes, row: Action, note: Noted | None, state: State) -> Votes:
    if note:
        votes = _noted(votes, row, note, state)
    return {motion: vote for motion, vote in votes.items() if state.turn <= vote.last_turn}


def put_off(votes: Votes, downtime: float) -> Votes:
    """Nobody could answer while the site was down."""
    lost = timedelta(seconds=downtime)
    return {motion: replace(vote, opened=vote.opened + lost) for motion, vote in votes.items()}


def _noted(votes: Votes, row: Action, note: Noted, state: State) -> Votes:
    motion = note.detail or ""
    match note.kind:
        case "agree" if row.seat:
            vote = votes.get(motion, Vote(row.created, state.turn + len(state.seats)))
            return {**votes, motion: replace(vote, ayes=vote.ayes | {row.seat})}
        case "pause" if row.actor == Actor.ADMIN:
            return {}  # Nobody may vote until it ends.
        case "decline" | "pause":
            # A decline names the vote that it closes. A pause closes the vote on pausing.
            return {name: vote for name, vote in votes.items() if name != (motion or note.kind)}
        case "downtime":
            return put_off(votes, seconds_in(note))
        case "replace" if note.seat:
            # A voice does not pass to the next sitter.
            left = {name: replace(v, ayes=v.ayes - {note.seat}) for name, v in votes.items()}
            return {name: vote for name, vote in left.items() if vote.ayes}
    return votes
