"""Each check takes a game that has been played, and asserts one promise of the engine."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import takewhile

import msgspec
from msgspec.structs import astuple, replace

from games.engine.actions import DONE, Resign
from games.engine.events import GameEnded, TileSunk
from games.engine.notation import parse
from games.engine.pieces import COLOUR_OF, SHIP_ROOM
from games.engine.state import State, View
from games.engine.violations import Violation
from tests.engine.conformance import twins
from tests.engine.conformance.elsewhere import fingerprint, replay_elsewhere
from tests.engine.conformance.mirror import Mirror
from tests.engine.conformance.near_misses import near_misses
from tests.engine.conformance.reasons import Scene, is_true


def attempt(game, state, seat, action):
    """The next state and events, or the refusal. Any other exception fails the check."""
    try:
        return game.apply(state, seat, action)
    except Violation as refusal:
        return refusal
    except Exception as error:
        raise AssertionError(f"“{action}” raised {error!r}") from error


def every_listed_action_applies(game):
    for state, *_ in game.sample(2):
        legal = game.ruleset.legal_actions(state)
        assert len({str(action) for action in legal}) == len(legal), "an action is listed twice"
        for action in legal:
            assert parse(str(action)) == action, f"“{action}” does not read back"
            outcome = attempt(game, state, state.seat, action)
            assert not isinstance(outcome, Violation), f"“{action}” is listed, but refused"


def anything_else_is_refused_for_a_true_reason(game):
    rng, offered = game.rng(), defaultdict(set)
    for state, *_ in game.plies:
        offered[state.step].update(map(type, game.ruleset.legal_actions(state)))
    for state in [*(ply.before for ply in game.sample(5)), game.plies[-1].after]:
        legal = game.ruleset.legal_actions(state)
        other = rng.choice([seat for seat in state.seats if seat != state.seat])
        misses = [miss for miss in near_misses(state, legal, rng, 24) if miss not in legal]
        trespasses = [*legal[:2], *misses[:2], Resign(state.seat)]
        trespasses += [Resign(other)] * (other in state.resigned)
        for seat, actions in [(state.seat, misses), (other, trespasses)]:
            scene = Scene(game, state, seat, offered)
            for action in actions:
                refusal = attempt(game, state, seat, action)
                assert isinstance(refusal, Violation), f"“{action}” is not listed, but applies"
                assert is_true(refusal, scene, action), f"“{action}” got a false reason: {refusal}"


def _encoded(state):
    """Without its box, which cannot be changed."""
    return msgspec.msgpack.encode(replace(state, box=None))


def apply_leaves_its_input_alone(game):
    state = game.start(game.layout)
    for ply in game.plies:
        snapshot = _encoded(state)
        after, _ = game.apply(state, ply.seat, ply.action)
        with suppress(Violation):
            game.apply(state, state.seat, parse("sink A3"))
        assert _encoded(state) == snapshot, f"“{ply.action}” changed its input"
        state = after


def events_tell_every_change(game):
    mirror = Mirror(game.ruleset.view(game.opening, None))
    for ply in game.plies:
        for event in ply.events:
            mirror.follow(event.seen_by(None))
        table = Mirror(game.ruleset.view(ply.after, None))
        assert vars(mirror) == vars(table), f"the events of “{ply.action}” miss a change"


def pieces_stay_where_they_can_be(game):
    for *_, state, _ in game.plies:
        at_sea = [*state.ships, *(creature.hex for creature in state.creatures)]
        assert state.tiles.keys().isdisjoint(at_sea), "a ship or creature is on land"
        for hex, crew in state.ships.items():
            assert len(crew) <= SHIP_ROOM, "a ship is overloaded"
            assert all(state.explorers[name] == hex for name in crew), "a crew left its ship"
        for hex, pairs in Counter(state.explorers[name] for name in state.protected).items():
            assert state.creatures.count(("dolphin", hex)) >= pairs, "a pair has no dolphin"
        if state.step != "pick" and not state.result:
            for name, hex in state.explorers.items():
                if name not in state.protected and name not in state.ships.get(hex, ()):
                    pairs = sum(state.explorers[other] == hex for other in state.protected)
                    assert state.creatures.count(("dolphin", hex)) == pairs, "a dolphin is idle"


def nobody_is_asked_in_vain(game):
    for state, *_ in game.plies:
        assert state.seat not in state.resigned, "a resigned seat is asked"
        if game.ruleset.legal_actions(state) == (DONE,):
            hand = game.ruleset.view(state, state.seat).hand
            assert state.step == "move", "a step with nothing to do is not skipped"
            assert hand, "a step with nothing to do is not skipped"


def the_best_score_left_wins(game):
    state = game.plies[-1].after
    assert (state.step, game.ruleset.legal_actions(state)) == ("over", ())
    values = game.ruleset.view(state, None).known_values
    scores = {
        seat: sum(values.get(name, 1) for name in state.safe if COLOUR_OF[name] in colours)
        for seat, colours in enumerate(state.colours, start=1)
    }
    assert state.result.scores == tuple(scores.values()), "the scores are wrong"
    rivals = {seat: score for seat, score in scores.items() if seat not in state.resigned}
    best = tuple(seat for seat, score in rivals.items() if score == max(rivals.values()))
    assert state.result.winners == best, "the wrong seat wins"


def another_process_replays_the_same(*games):
    here = [
        fingerprint(game.plies[-1].after, [event for ply in game.plies for event in ply.events])
        for game in games
    ]
    assert replay_elsewhere(games) == here, "another process replays it differently"


def _same(one, other):
    """Equal, and in the same order too, since the order of a mapping reaches the page."""
    return one == other and all(
        list(mine) == list(theirs)
        for mine, theirs in zip(astuple(one), astuple(other), strict=True)
        if isinstance(mine, dict)
    )


def _imagined(game, count):
    rng = game.rng()
    for state, *_ in game.sample(count):
        for viewer in dict.fromkeys([state.seat, rng.choice(game.viewers)]):
            view = game.ruleset.view(state, viewer)
            memory = game.ruleset.memory(state, viewer) if viewer else {}
            yield state, viewer, game.ruleset.imagine(view, memory, rng)


def _seen(game, outcome, viewer):
    """What a seat learns from an attempt, short of anything that shows it a secret."""
    if isinstance(outcome, Violation):
        return str(outcome)
    state, events = outcome
    quiet = list(takewhile(lambda event: not isinstance(event, TileSunk | GameEnded), events))
    seen = [event.seen_by(viewer) for event in quiet]
    return (seen, game.ruleset.view(state, viewer)) if quiet == events else seen


def resampling_changes_nothing_for_a_seat(game):
    rng, ruleset = game.rng(), game.ruleset
    for state, viewer, twin in _imagined(game, 1):
        view = ruleset.view(state, viewer)
        assert _same(ruleset.view(twin, viewer), view), "the view depends on a secret"
        legal = ruleset.legal_actions(state)
        if viewer == state.seat:
            assert ruleset.legal_actions(twin) == legal, "the legal actions depend on a secret"
        assert view.legal == (legal if viewer == state.seat else ()), "the wrong actions are shown"
        tries = [*rng.sample(legal, min(6, len(legal))), *near_misses(state, legal, rng, 4)]
        for action in tries if viewer else []:
            one, other = (
                _seen(game, attempt(game, s, viewer, action), viewer) for s in (state, twin)
            )
            assert one == other, f"what “{action}” brings depends on a secret"


def one_box_could_make_an_imagined_state(game):
    ruleset = game.ruleset
    box = Counter(game.layout.values())
    values = {}
    for seat in game.opening.seats:
        values |= ruleset.view(game.opening, seat).reserve
    resampled = False
    for state, viewer, twin in _imagined(game, 3):
        views = [ruleset.view(twin, seat) for seat in twin.seats]
        tiles = [(terrain, twin.backs[hex]) for hex, terrain in twin.tiles.items()]
        tiles += [*twin.turned, *(tile for view in views for tile in view.hand)]
        assert Counter(tiles) <= box, "the box has no such tiles"
        placed = ruleset.describe(twin).values
        for colour, in_box in values.items():
            used = [value for name, value in placed.items() if COLOUR_OF[name] == colour]
            used += [value for view in views for value in view.reserve.get(colour, ())]
            assert Counter(used) <= Counter(in_box), "the box has no such explorers"
        if viewer:
            assert ruleset.memory(twin, viewer) == ruleset.memory(state, viewer), "memory is lost"
        resampled |= twin.backs != state.backs
    assert resampled, "nothing is drawn afresh"


def a_view_has_no_field_for_a_secret(game):
    for state, viewer, twin in _imagined(game, 1):
        view = game.ruleset.view(state, viewer)
        assert isinstance(view, View)
        assert not isinstance(view, State)
        differing = {f for f in state.__struct_fields__ if getattr(state, f) != getattr(twin, f)}
        secrets = differing | {"backs", "choices"}
        assert secrets.isdisjoint(view.__struct_fields__), "a view has a field for a secret"


def a_twin_game_looks_the_same_to_a_seat(game):
    rng = game.rng()
    # The last ply is left out: the end turns the values up.
    plies = game.plies[: rng.randrange(len(game.plies) // 3, len(game.plies))]
    viewer = rng.choice(game.viewers)
    twin = game.start(twins.other_layout(game, plies, viewer, rng))
    for ply, action in zip(plies, twins.other_actions(plies, viewer, rng), strict=True):
        outcome = attempt(game, twin, ply.seat, action)
        assert not isinstance(outcome, Violation), f"“{action}” is legal in only one twin"
        twin, events = outcome
        one, other = ([event.seen_by(viewer) for event in told] for told in (ply.events, events))
        assert one == other, "the events depend on a secret"
        one, other = (game.ruleset.view(state, viewer) for state in (ply.after, twin))
        assert _same(one, other), "the view depends on a secret"


OF_EACH_GAME = [
    every_listed_action_applies,
    anything_else_is_refused_for_a_true_reason,
    apply_leaves_its_input_alone,
    events_tell_every_change,
    pieces_stay_where_they_can_be,
    nobody_is_asked_in_vain,
    the_best_score_left_wins,
    resampling_changes_nothing_for_a_seat,
    one_box_could_make_an_imagined_state,
    a_view_has_no_field_for_a_secret,
    a_twin_game_looks_the_same_to_a_seat,
]
