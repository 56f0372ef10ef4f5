from collections import Counter

import pytest

from games.core.cast import Cast, kind_of
from games.engine import events as told
from games.engine import rulesets
from tests.screen.games import snapshots_of

TABLES = [
    (name, options)
    for name, rules in rulesets.CURRENT.items()
    for options in [[], *([option] for option in rules.options)]
]


@pytest.mark.parametrize(("ruleset", "options"), TABLES)
def test_the_cast_is_the_ships_and_creatures_through_every_action_and_undo(ruleset, options):
    for now in snapshots_of(ruleset, 2, options, undos=0.2):
        state, cast = now.state, now.cast
        on_the_board = Counter([*state.creatures, *(("ship", hex) for hex in state.ships)])
        assert Counter((kind_of(one), hex) for one, hex in cast.pieces.items()) == on_the_board
        if not state.result:
            assert tuple(explorer for explorer, _hex in cast.losses) == state.lost


def test_a_creature_that_is_steered_past_another_goes_on_and_an_undo_brings_it_back():
    start = cast = Cast({"shark1": "E2", "shark2": "E3"}, 2)
    for origin, target in [("E2", "E3"), ("E3", "E4")]:
        cast, moved = cast.after([told.CreatureMoved("shark", origin, target)], can_be_undone=True)
        assert moved == ("shark1",)
    for _ in range(2):
        cast, _subjects = cast.after([told.Undone(1)], can_be_undone=True)
    assert cast == start
