import pytest

from games.engine import violations
from games.engine.course import Course
from games.engine.notation import parse
from games.engine.record import convert_record
from games.engine.replay import Replay

POSITION = {
    "tiles": {"J8": "mountain volcano", "F3": "beach ship", "F4": "forest shark"},
    "explorers": {"red1": "E3", "red2": "F4", "blue1": "C4", "green1": "M6"},
    "ships": ["A3"],
    "creatures": ["shark E2", "shark C6"],
    "hands": {"1": ["dolphin"], "2": ["wind"]},
}


def replay(*actions, position=POSITION):
    record = {"format": 1, "ruleset": "survive", "players": 3, "dice": ["shark"]}
    return Replay(convert_record(record | {"position": position, "actions": list(actions)}))


def course(*actions, position=POSITION):
    game = replay(position=position)
    now = Course(game.ruleset, game.opening.state)
    for action in map(parse, actions):
        seat = action.seat if action.verb == "resign" else now.state.seat
        now, _ = now.after(seat, action, game.dice)
    return now


def test_undos_go_back_through_a_death_a_ride_and_the_end_of_moving():
    played = ["play dolphin", "move red1 E2", "sail A3 A4", "done"]
    for kept in range(len(played)):
        undone = replay(*played, *["undo"] * (len(played) - kept)).final_state()
        assert undone == replay(*played[:kept]).final_state()


@pytest.mark.parametrize(
    "actions",
    [
        [],
        ["move red2 F5", "undo"],
        ["done", "sink F3"],
        ["move red2 F5", "resign 3"],
        ["done", "sink F3", "done"],
        ["done", "sink F3", "steer shark C6 C5", "steer shark C5 C4"],
        ["done", "sink F3", "steer shark C6 C5", "steer shark C5 C4", "allow"],
    ],
)
def test_no_undo_goes_past_a_tile_a_roll_a_turn_or_another_seat(actions):
    with pytest.raises(violations.NothingToUndo, match="only within your own turn"):
        course(*actions, "undo")


def test_nor_past_a_roll_that_no_tile_came_before():
    with pytest.raises(violations.NothingToUndo):
        course("done", "undo", position=POSITION | {"tiles": {}})


def test_nor_into_the_set_up():
    with pytest.raises(violations.NothingToUndo):
        course("place 4 F5", "undo", position=None)


def test_a_creature_can_be_steered_back_but_only_by_its_own_seat():
    steered = course("done", "sink F3", "steer shark C6 C5")
    assert [steered.may_undo(seat) for seat in (1, 2, None)] == [True, False, False]


def test_a_pause_holds_all_but_resigning_and_changes_nothing():
    paused = course("move red2 F5", "note pause")
    assert paused.view(1).legal == ()
    for action in ("done", "undo"):
        with pytest.raises(violations.Paused, match="The game is paused"):
            course("move red2 F5", "note pause", action)
    assert course("note pause", "resign 2").halt == "pause"
    resumed = course("move red2 F5", "note pause", "note replace 2 bot", "note resume")
    assert resumed.state == paused.state
    assert resumed.may_undo(1)


@pytest.mark.parametrize("ending", ["note stop", "note void"])
@pytest.mark.parametrize("action", ["done", "resign 2", "note resume", "note stop"])
def test_a_stopped_or_void_game_stays_so(ending, action):
    with pytest.raises(violations.GameOver):
        course(ending, action)


def test_a_finished_game_can_be_voided():
    assert course("resign 2", "resign 3", "note void").halt == "void"
