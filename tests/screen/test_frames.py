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
from tests.screen.games import snapshots_of, visit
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
    played = list(snapshots_of(ruleset, 3, options, undos=0.1))
    for screen in screens_of(here, played[::stride]):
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
    screens = screens_of(visit(2, 2), snapshots_of("survive", 2))
    frames = (now.frame(shown) for shown, now in pairwise(screens) if now.view.seat == 1)
    frame = min(
        (frame for frame in frames if "walks to" in frame and "prompt" not in frame), key=len
    )
    assert [name for name, _html in elements(frame)] == ["seq", "li"]
    [[_seat, (cue, piece, _origin, hex)]] = data_of(frame)["rows"]
    assert (cue, data_of(frame)["places"][piece][0]) == ("go", hex)
    assert len(frame) < 300


def test_the_script_reads_each_cue_by_the_fields_that_it_has():
    script = Path(finders.find("board/cues.js")).read_text()
    for cue in cues.Cue.__subclasses__():
        assert f"  {cue.__name__.lower()}: {json.dumps(cue.__struct_fields__)},\n" in script


def test_a_page_too_far_behind_for_the_log_to_be_joined_up_gets_everything():
    here = visit(2, None)
    opening, *_, last = snapshots_of("survive", 2)
    assert Screen(here, last).frame(Screen(here, opening)) == Screen(here, last).frame()


def test_the_count_turns_up_every_saved_explorer_and_adds_up_to_the_scores():
    games = (list(snapshots_of("survive", 4, seed=seed))[-1] for seed in range(50))
    last = next(last for last in games if last.state.safe)
    *_, (name, treasure) = data_of(Screen(visit(4, None), last).frame())["rows"][-1]
    totals = [sum(value for _, owner, value in treasure if owner == seat) for seat in range(1, 5)]
    assert (name, tuple(totals)) == ("count", last.state.result.scores)
    assert {explorer for explorer, *_ in treasure} == last.state.safe.keys() != set()


def test_names_stay_text():
    *_, last = snapshots_of("survive", 2)
    frame = Screen(visit(2, None, "<b>{0}"), last).frame(banner="<img>")
    assert "&lt;b&gt;{0} 1" in frame
    assert "<b>{0}" not in frame
    assert "<img>" not in frame
