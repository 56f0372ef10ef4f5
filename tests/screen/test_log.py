import pytest
from django.utils.html import strip_tags

from games.core.roster import Roster, Stay
from games.screen.log import log_lines
from games.screen.screen import Screen
from tests.screen.games import played, visit

ROSTER = Roster((Stay(1, "Ada", 1, False), Stay(2, "Bo", 2, False)))


def told(now, viewer=None, roster=ROSTER):
    lines = log_lines(now.entries_after(0, viewer), roster, viewer)
    return [strip_tags(line.html).replace("\xa0", " ") for line in lines]


def test_a_move_of_several_hexes_is_one_line_that_knows_its_piece_and_path():
    now = played("sail E2 E3", "sail E3 D3", ships="E2", red1="E2 aboard")
    [line] = log_lines(now.entries_after(0, None), ROSTER, None)
    assert line.html == '<bdi class="red">Ada</bdi> sails a ship from E2 to D3.'
    assert line.about == ("ship1", "E2", "E3", "D3")


def test_taking_back_a_route_is_one_line_and_the_next_move_has_its_own():
    route = "sail E2 E3", "sail E3 D3"
    now = played(*route, "undo", "undo", route[0], "undo", ships="E2", red1="E2 aboard")
    assert told(now) == [
        "Ada sails a ship from E2 to D3.",
        "Ada takes back 2 steps.",
        "Ada sails a ship from E2 to E3.",
        "Ada takes that back.",
    ]


def test_each_line_names_whoever_held_the_seat_then():
    roster = Roster((*ROSTER.stays, Stay(1, "Former", 3, False, until=1)))
    now = played("sail E2 E3", "sail K2 K3", ships="E2 K2", red1="E2 aboard")
    assert [line.split()[0] for line in told(now, roster=roster)] == ["Former", "Ada"]


def test_it_says_why_a_roll_moved_nothing():
    sinking = {"step": "sink", "tiles": {"F5": "beach wind", "G5": "forest ship"}}
    absent = played("sink F5", falls="whale", **sinking)
    assert told(absent)[2:4] == ["Ada rolls: whale.", "No whale is on the board, so nothing moves."]
    declined = played("sink F5", "done", falls="shark", shark="M6", **sinking)
    assert told(declined)[2:4] == ["Ada rolls: shark.", "Ada chooses to move nothing."]


@pytest.mark.parametrize(
    ("attacker", "reason"), [("shark", "a rival steers"), ("serpent", "nothing repels a serpent")]
)
def test_only_its_holder_is_told_why_a_defence_could_not_help(attacker, reason):
    position = {"red1": "A5", "red2": "M6", "blue1": "A9", attacker: "A4"}
    holding, without = (
        played("move red1 A4", hands={1: hand}, **position) for hand in ("cancel-shark", "wind")
    )
    assert reason in told(holding, 1)[-1]
    assert not any(reason in line for line in told(without, 1))
    for viewer in (2, None):
        assert told(holding, viewer) == told(without, viewer)
        assert holding.entries_after(0, viewer) == without.entries_after(0, viewer)


def test_a_defence_that_was_offered_needs_no_excuse_and_the_loss_is_still_news():
    position = {"shark": "A4", "blue1": "A5", "blue2": "A9", "hands": {2: "cancel-shark"}}
    now = played("steer shark A4 A5", "allow", roll="shark", **position)
    assert not any("could not help" in line for line in told(now, 2))
    assert "You lost Blue\xa0A to the shark" in Screen(visit(2, 2), now).panels["befell"].draw()


def test_nobody_is_told_that_the_eruption_spared_them():
    tiles = {"F5": "mountain volcano", "G5": "mountain shark"}
    now = played("sink F5", step="sink", tiles=tiles, red1="A5", blue1="G5")
    befell = Screen(visit(2, 2), now).panels["befell"].draw()
    assert "You lost Blue\xa0K and blue\xa0A when the game ended." in befell
    assert "4 lost" in befell


def test_after_a_resignation_nobody_in_play_is_listed_as_lost():
    now = played("resign 2", red1="A5", blue1="A9")
    winner, _resigned = Screen(visit(2, 1), now).panels["ending"].standings
    assert (winner.is_viewer, winner.lost, [name for name, _ in winner.in_play]) == (
        True,
        (),
        ["red9", "red1"],
    )


def test_the_die_is_its_rollers_and_goes_with_the_turn():
    position = {"shark": "A4", "blue1": "A5", "blue2": "A9", "hands": {2: "wind"}}
    asked = played("steer shark A4 A5", roll="shark", **position)
    after = played("steer shark A4 A5", "allow", roll="shark", **position)
    dice = [Screen(visit(2, 2), now).panels["dice"] for now in (asked, after)]
    assert [(die.face, die.colour) for die in dice] == [("shark", "red"), ("", "")]
