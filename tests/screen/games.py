"""Random and composed games that touch no database, and visits to them."""

import random

from games.core import snapshots
from games.core.access import Visit
from games.core.models import Action, Actor, Game, Seat
from games.core.snapshots import Snapshot
from games.engine import rulesets
from games.engine.actions import Undo
from games.engine.chance import Chance
from games.engine.course import Course
from games.engine.notation import parse
from tests.accounts.factories import UserFactory
from tests.engine.positions import survive


def snapshots_of(ruleset, players, options=(), seed=0, undos=0):
    """`undos` is how often an action that can be taken back is."""
    rules, rng = rulesets.named(ruleset), random.Random(seed)
    chance = Chance.repeatable(rules, seed, options)
    layout = {hex: str(tile) for hex, tile in chance.layout().items()}
    start = Action(outcome={"players": players, "options": options, "layout": layout})
    now = snapshots.opening(Game(ruleset=ruleset, rules_version=rules.version), start)
    yield now
    while not now.state.result:
        # By verb first, or the many ways to walk would crowd out boarding and playing tiles.
        verb = rng.choice(sorted({action.verb for action in now.state.choices}))
        action = rng.choice([action for action in now.state.choices if action.verb == verb])
        if undos and now.course.undoable and rng.random() < undos:
            action = Undo()
        row = Action(seq=now.seq + 1, seat=now.state.seat, actor=Actor.PLAYER.value)
        now = now.then(row, *now.course.after(row.seat, action, chance.roll))
        yield now


def played(*notations, falls="serpent", **position):
    """The snapshot after these actions from a composed position of Survive."""
    table = survive(**position)
    now = Snapshot.first(Course(table.ruleset, table.ruleset.with_choices(table.state)))
    roll = next(roll for roll in now.state.box.rolls if roll.face == falls)
    for action in map(parse, notations):
        seat = getattr(action, "seat", None) or now.state.seat
        now = now.played(seat, *now.course.after(seat, action, lambda _index: roll), "player")
    return now


def visit(players, viewer, name="player"):
    seats = [
        Seat(number=n, user=UserFactory.build(username=f"{name} {n}"))
        for n in range(1, players + 1)
    ]
    return Visit(Game(), tuple(seats), viewer)
