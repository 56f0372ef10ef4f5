"""Each check is given a ruleset with the very fault that it is meant to find."""

from types import SimpleNamespace

import pytest
from msgspec.structs import astuple, replace

from games.engine import violations
from games.engine.actions import DONE, Jump, Move, Place, Sink
from games.engine.events import Lost, TileKept
from games.engine.pieces import Creature
from games.engine.rulesets.survive import Survive
from games.engine.rulesets.survive.state import SurviveView
from games.engine.state import Step, recast
from tests.engine.conformance import checks
from tests.engine.conformance.playthrough import Table, play


class ListsTwice(Survive):
    def legal_actions(self, state):
        return state.choices + state.choices[:1]


class ListsTooMuch(Survive):
    def legal_actions(self, state):
        return (*state.choices, Sink("A3"))


class ListsWhatCannotBeSpelt(Survive):
    def legal_actions(self, state):
        return (Move("RED1", "A3"), *state.choices)


class ListsTooLittle(Survive):
    def legal_actions(self, state):
        return state.choices[::2]


def offering(step, change):
    """Survive's steps, with one step's choices changed."""
    rules = Survive.steps[step]
    changed = SimpleNamespace(**vars(rules))
    changed.choices = lambda state: change(rules.choices(state))
    return {**Survive.steps, step: changed}


class ForgetsJumping(Survive):
    steps = offering(Step.MOVE, lambda choices: [a for a in choices if not isinstance(a, Jump)])


class LetsAnySeatAct(Survive):
    def apply(self, state, seat, action, dice):
        return super().apply(state, state.seat, action, dice)


class CrashesOnANearMiss(Survive):
    def apply(self, state, seat, action, dice):
        if isinstance(action, Move):
            state.explorers[action.explorer]
        return super().apply(state, seat, action, dice)


class AlwaysSaysNoTile(Survive):
    def apply(self, state, seat, action, dice):
        if isinstance(action, Place) and action not in state.choices:
            raise violations.NoTile(hex=action.target)
        return super().apply(state, seat, action, dice)


class ChangesItsInput(Survive):
    def apply(self, state, seat, action, dice):
        after, events = super().apply(state, seat, action, dice)
        state.values.update(after.values)
        return after, events


class LosesExplorersSilently(Survive):
    def apply(self, state, seat, action, dice):
        after, events = super().apply(state, seat, action, dice)
        return after, [event for event in events if not isinstance(event, Lost)]


class BeachesAWhale(Survive):
    def start(self, *table):
        return replace(super().start(*table), creatures=(Creature("whale", "E5"),))


class AsksInVain(Survive):
    steps = offering(Step.CREATURE, lambda choices: choices or [DONE])


class CountsHeads(Survive):
    def scores(self, state):
        return super().scores(replace(state, values=dict.fromkeys(state.values, 1)))


class OrdersByHash(Survive):
    def _end(self, state, cause, events):
        state = super()._end(state, cause, events)
        return replace(state, lost=tuple(set(state.lost)))


class ShowsValues(Survive):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), known_values=state.values)


class OrdersTilesByBack(Survive):
    def view(self, state, viewer):
        tiles = {hex: state.tiles[hex] for hex in sorted(state.tiles, key=state.backs.get)}
        return replace(super().view(state, viewer), tiles=tiles)


class ShowsEveryoneTheChoices(Survive):
    def view(self, state, viewer):
        return replace(super().view(state, viewer), legal=state.choices)


class Blurted(TileKept, frozen=True):
    def seen_by(self, viewer):
        return self


class TellsWhatWasKept(Survive):
    def apply(self, state, seat, action, dice):
        after, events = super().apply(state, seat, action, dice)
        return after, [Blurted(*astuple(e)) if isinstance(e, TileKept) else e for e in events]


class RefusesWithASecret(Survive):
    def apply(self, state, seat, action, dice):
        if isinstance(action, Sink) and action not in state.choices:
            raise violations.NoTile(hex=state.backs.get(action.target))
        return super().apply(state, seat, action, dice)


class ImaginesVolcanoes(Survive):
    def imagine(self, view, memory, rng):
        return replace(
            super().imagine(view, memory, rng), backs=dict.fromkeys(view.tiles, "volcano")
        )


class ImaginesSixes(Survive):
    def imagine(self, view, memory, rng):
        state = super().imagine(view, memory, rng)
        return replace(state, values=dict.fromkeys(state.values, 6) | dict(memory))


class ViewWithBacks(SurviveView, frozen=True, kw_only=True):
    backs: dict


class HasAFieldForBacks(Survive):
    def view(self, state, viewer):
        return recast(super().view(state, viewer), ViewWithBacks, backs={})


class NeverEnds(Survive):
    def apply(self, state, seat, action, dice):
        return state, []


true_reasons = checks.anything_else_is_refused_for_a_true_reason
resampling = checks.resampling_changes_nothing_for_a_seat
twin_game = checks.a_twin_game_looks_the_same_to_a_seat

FAULTS = [
    (ListsTwice, checks.every_listed_action_applies, "listed twice"),
    (ListsTooMuch, checks.every_listed_action_applies, "listed, but refused"),
    (ListsWhatCannotBeSpelt, checks.every_listed_action_applies, "does not read back"),
    (ListsTooLittle, true_reasons, "not listed, but applies"),
    (LetsAnySeatAct, true_reasons, "not listed, but applies"),
    (ForgetsJumping, true_reasons, "false reason: .* sea move"),
    (AlwaysSaysNoTile, true_reasons, "false reason: There is no tile"),
    (CrashesOnANearMiss, true_reasons, "raised KeyError"),
    (ChangesItsInput, checks.apply_leaves_its_input_alone, "changed its input"),
    (LosesExplorersSilently, checks.events_tell_every_change, "miss a change"),
    (BeachesAWhale, checks.pieces_stay_where_they_can_be, "on land"),
    (AsksInVain, checks.nobody_is_asked_in_vain, "not skipped"),
    (CountsHeads, checks.the_best_score_left_wins, "scores are wrong"),
    (OrdersByHash, checks.another_process_replays_the_same, "replays it differently"),
    (ShowsValues, twin_game, "view depends on a secret"),
    (OrdersTilesByBack, twin_game, "view depends on a secret"),
    (OrdersTilesByBack, resampling, "view depends on a secret"),
    (TellsWhatWasKept, twin_game, "events depend on a secret"),
    (ShowsEveryoneTheChoices, resampling, "depends on a secret"),
    (RefusesWithASecret, resampling, "brings depends on a secret"),
    (ImaginesVolcanoes, checks.one_box_could_make_an_imagined_state, "no such tiles"),
    (ImaginesSixes, checks.one_box_could_make_an_imagined_state, "no such explorers"),
    (HasAFieldForBacks, checks.a_view_has_no_field_for_a_secret, "field for a secret"),
]


def played_by(broken, players):
    """Listing the impossible would stop the play itself, so the sound rules play those games."""
    unplayable = broken in (ListsTooMuch, ListsWhatCannotBeSpelt)
    game = play(Table(Survive() if unplayable else broken(), players, temper="fleeing"))
    game.ruleset = broken()
    return game


@pytest.mark.parametrize(
    ("broken", "check", "complaint"), FAULTS, ids=lambda value: getattr(value, "__name__", "")
)
def test_a_check_finds_its_fault(broken, check, complaint):
    def check_a_few_games():
        for players in broken.player_counts:
            check(played_by(broken, players))

    with pytest.raises(AssertionError, match=complaint):
        check_a_few_games()


def test_every_check_is_shown_to_fail():
    assert {check for _, check, _ in FAULTS} > set(checks.OF_EACH_GAME)


def test_a_game_that_never_ends_is_found():
    with pytest.raises(AssertionError, match="does not end"):
        play(Table(NeverEnds(), 2))
