import random
import re

import pytest

from games.core import snapshots
from games.core.access import Visit
from games.core.models import Action, Game, Seat
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.events import TileTurned
from games.engine.hexes import HEXES
from games.screen.choices import pack
from games.screen.frames import Screen
from tests.accounts.factories import UserFactory


def snapshots_of(ruleset, players, options=(), seed=0):
    rules, rng = rulesets.named(ruleset), random.Random(seed)
    chance = Chance.repeatable(rules, seed)
    layout = {hex: str(tile) for hex, tile in chance.layout().items()}
    start = Action(outcome={"players": players, "options": options, "layout": layout})
    now = snapshots.opening(Game(ruleset=ruleset, rules_version=rules.version), start)
    yield now
    while not now.state.result:
        # By verb first, or the many ways to walk would crowd out boarding and playing tiles.
        verb = rng.choice(sorted({action.verb for action in now.state.choices}))
        action = rng.choice([action for action in now.state.choices if action.verb == verb])
        row = Action(seq=now.seq + 1, seat=now.state.seat)
        now = now.then(row, *now.course.after(row.seat, action, chance.roll))
        yield now


def visit(players, viewer, name="player"):
    seats = [
        Seat(number=n, user=UserFactory.build(username=f"{name} {n}"))
        for n in range(1, players + 1)
    ]
    return Visit(Game(), tuple(seats), viewer)


def unpack(packed):
    return [
        f"{beginning} {ending}".strip()
        for group in filter(None, packed.split(";"))
        for beginning in group.split(":")[0].split(",")
        for word in group.split(":")[1].split(" ")
        for ending in expand(word)
    ]


def expand(word):
    first, _, last = word.partition("-")
    return HEXES[HEXES.index(first) : HEXES.index(last) + 1] if last else [word]


@pytest.mark.parametrize("ruleset", rulesets.CURRENT)
def test_packing_keeps_exactly_the_legal_actions(ruleset):
    for snapshot in snapshots_of(ruleset, 3):
        choices = snapshot.state.choices
        assert sorted(unpack(pack(choices))) == sorted(map(str, choices))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("ruleset", "options"), [("survive", []), ("survive", ["open_values"]), ("escape", [])]
)
def test_an_ordinary_move_sends_a_seat_at_most_2_kb(ruleset, options, seed):
    """All but a whirlpool, which can clear seven hexes, and the end, which clears every one."""
    here = visit(4, 1)
    opening, *rest = snapshots_of(ruleset, 4, options, seed)
    shown = Screen(here, opening)
    for snapshot in rest[:-1]:
        screen = Screen(here, snapshot)
        turned = [e.back for e in snapshot.recent[-1].events if isinstance(e, TileTurned)]
        if "whirlpool" not in turned:
            assert len(screen.frame(shown).encode()) <= 2048, screen.frame(shown)
        shown = screen


def test_a_frame_holds_only_what_changed():
    here = visit(2, 2)
    opening, first, *_ = snapshots_of("survive", 2)
    [hex] = first.state.explorers.values()
    frame = Screen(here, first).frame(Screen(here, opening))
    assert re.findall(r' id="([^"]+)"', frame) == [
        "seq",
        f"h-{hex}",
        "bar",
        "choices",
        "tally-1",
        "log",
    ]


def test_a_page_too_far_behind_for_the_log_to_be_joined_up_gets_everything():
    here = visit(2, 1)
    opening, *_, last = snapshots_of("survive", 2)
    assert Screen(here, last).frame(Screen(here, opening)) == Screen(here, last).frame()


def test_names_stay_text():
    *_, last = snapshots_of("survive", 2)
    frame = Screen(visit(2, None, "<b>{0}"), last).frame(banner="<img>")
    assert "&lt;b&gt;{0} 1" in frame
    assert "<b>{0}" not in frame
    assert "<img>" not in frame
