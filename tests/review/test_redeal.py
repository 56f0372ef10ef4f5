import pytest
from msgspec.structs import replace

from games.engine.chance import Chance
from games.engine.deeds import by_turn, deeds_in
from games.engine.redeal import dealt_afresh, hidden_from, layout_of
from games.engine.replay import Replay
from tests.review.records import stored


@pytest.mark.parametrize(
    "name",
    [
        "survive-finished",
        "survive-dive-dice-finished",
        "survive-two-colours-finished",
        "survive-six-players-resignation-finished",
        "escape-undo-and-notes-finished",
    ],
)
def test_a_seat_cannot_tell_the_new_deal_from_the_old_and_dealing_again_changes_nothing(name):
    record = stored(name)
    replay = Replay(record)
    rules, deeds, changed = replay.ruleset, deeds_in(replay), 0
    for number, turn in list(by_turn(deeds).items())[:40:2]:
        old, so_far = turn[0].before, deeds[: deeds.index(turn[0])]
        chance = Chance.repeatable(rules, number, record.options)
        deal = dealt_afresh(old.active, so_far, chance)
        layout = {hex: str(tile) for hex, tile in deal.laid_on(layout_of(deeds)).items()}
        actions = [str(deal.action_of(deed)) for deed in so_far]
        again = deeds_in(Replay(replace(record, layout=layout, actions=actions)))
        new = again[-1].after
        assert rules.view(new, old.active) == rules.view(old, old.active)
        assert rules.memory(new, old.active) == rules.memory(old, old.active)
        assert dealt_afresh(old.active, again, chance) == deal == hidden_from(old.active, again)
        changed += new != old
    assert changed > 5
