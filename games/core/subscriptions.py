"""How features take part in what the core does, without the core knowing of them.

A feature's `hooks.py` adds its functions to these lists. Every call is made inside the transaction
that caused it, so a subscriber that raises undoes the whole change.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db.models import Model

from accounts.models import User
from games.core.log import Log
from games.core.models import Game

log_opened: list[Callable[[Log], None]] = []
"""A game has been locked for appending, and nothing has been appended yet."""

player_moving: list[Callable[[Log, int], None]] = []
"""The person in this seat is about to act."""

rows_appended: list[Callable[[Log], None]] = []
"""A subscriber may append further rows in answer."""

log_settled: list[Callable[[Log], None]] = []
"""No more rows follow, and the game's columns are up to date. `log.before` is where it began."""

substitute_arriving: list[Callable[[Game, User], None]] = []
"""Somebody is about to take over a seat in a running game. Raise `Refused` to prevent it."""

guest_handed_over: list[Callable[[User, User], None]] = []
"""A guest has signed in to an account, which has just been given the guest's seats."""

person_leaving: list[Callable[[Game, User], None]] = []
"""An account is being deleted, and this is one of its games. Its seat is emptied afterwards."""

games_naming: list[Callable[[User], list[int]]] = []
"""Each gives the ids of games that mention a person who has no seat there, for `person_leaving`."""

account_erasing: list[Callable[[User], None]] = []
"""An account has left all its games, and its row goes next, in a transaction of its own."""


class Section(NamedTuple):
    """One list in a person's data export."""

    model: type[Model]
    owner: str
    fields: str
    """Named one by one, so that a secret which a model gains later stays out."""
    withhold: Callable[[list[dict[str, Any]]], None] | None = None
    """Takes from the rows what their owner may not see yet."""


exported: dict[str, Section] = {}
