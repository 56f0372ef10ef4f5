import json
from itertools import pairwise
from pathlib import Path
from statistics import mean

import pytest
from django.contrib.staticfiles import finders

from games.engine import rulesets
from games.screen import cues
from games.screen.choices import pack
from games.screen.screen import Screen
from tests.screen.games import played, snapshots_of, visit
from tests.screen.page import ShownPage, data_of, elements, unpack

TABLES = [("survive", []), ("survive", ["open_values", "dolphins_and_dive_dice"]), ("escape", [])]


def screens_of(here, snapshots):
    screen = None
    for snapshot in snapshots:
        yield (screen := Screen(here, snapshot, screen))


@pytest.mark.parametrize("ruleset", rulesets.CURRENT)
def test_packing_keeps_exactly_the_legal_actions(ruleset):
    for snapshot in snapshots_of(ruleset, 3):
        choices = snapshot.state.choices
        assert sorted(unpack(pack(choices))) == sorted(map(str, choices))


@pytest.mark.parametrize(("ruleset", "options"), TABLES)
@pytest.mark.parametrize("stride", [1, 4])
def test_frames_leave_a_page_as_if_it_had_just_been_opened(ruleset, options, stride):
    here, page, shown = visit(3, 1), ShownPage(), None
    rows = list(snapshots_of(ruleset, 3, options, undos=0.1))
    for screen in screens_of(here, rows[::stride]):
        page.apply(screen.frame(shown))
        shown = screen
        if screen.seq % 12 == 0 and screen.seq < 400:
            fresh = ShownPage()
            fresh.apply(Screen(here, screen.snapshot).frame())
            assert page.matches(fresh), screen.seq


@pytest.mark.parametrize(("ruleset", "options"), TABLES)
def test_frames_are_small(ruleset, options):
    screens = screens_of(visit(4, 1), snapshots_of(ruleset, 4, options))
    sizes = [len(now.frame(shown).encode()) for shown, now in pairwise(screens)]
    assert mean(sizes) < 750


def test_another_seats_step_is_one_place_one_cue_and_one_line():
    position = {"red1": "F4", "F4": "beach wind", "E4": "beach shark"}
    shown, now = screens_of(visit(2, 2), [played(**position), played("move red1 E4", **position)])
    frame = now.frame(shown)
    assert [name for name, _html in elements(frame)] == ["seq", "li"]
    assert data_of(frame) == {
        "rows": [[1, ["go", "red1", "F4", "E4"]]],
        "places": {"red1": ["E4", 356, 370, 76]},
        "points": 2,
    }


def test_the_script_reads_each_cue_by_the_fields_that_it_has():
    script = Path(finders.find("board/cues.js")).read_text()
    for cue in cues.Cue.__subclasses__():
        assert f"  {cue.__name__.lower()}: {json.dumps(cue.__struct_fields__)},\n" in script


def test_a_page_too_far_behind_for_the_log_to_be_joined_up_gets_everything():
    here = visit(2, None)
    opening, *_, last = snapshots_of("survive", 2)
    assert Screen(here, last).frame(Screen(here, opening)) == Screen(here, last).frame()


def test_the_volcano_erupts_and_the_count_turns_up_the_saved_from_the_poorest():
    pieces = {"red1": "B2", "red2": "C1", "values": {"red1": 6, "red2": 2}}
    moves = "land red1", "land red2", "done", "sink G5"
    last = played(*moves, bare=True, red3="M3", blue1="M5", G5="mountain volcano", **pieces)
    _seat, *told = data_of(Screen(visit(2, None), last).frame())["rows"][-1]
    assert told == [["sink", "G5"], ["erupt", "G5"], ["count", [["red2", 1, 2], ["red1", 1, 6]]]]


def test_names_stay_text():
    *_, last = snapshots_of("survive", 2)
    frame = Screen(visit(2, None, "<b>{0}"), last).frame(banner="<img>")
    assert "&lt;b&gt;{0} 1" in frame
    assert "<b>{0}" not in frame
    assert "<img>" not in frame
