import json
import subprocess
import sys
from collections import Counter

import pytest
from django.core.management import load_command_class
from msgspec.structs import replace

from games.advice.explaining import hint_in_words, slip_in_words
from games.advice.hints import Hint
from games.advice.reasons import Fate, Plight, Reason
from games.advice.verdicts import Slip
from games.engine.chance import Chance
from games.engine.deeds import by_turn, deeds_in
from games.engine.record import write_record
from games.engine.redeal import dealt_afresh, layout_of
from games.engine.replay import Replay
from games.review.findings import review
from games.review.ledger import ledger_of
from tests.engine.records import ROOT
from tests.review.records import WASTED, shore, stored

VARIED = [
    "survive-undo-and-notes-finished",
    "survive-six-players-resignation-finished",
    "survive-dive-dice-half-played",
    "survive-two-colours-finished",
    "escape-resignation-half-played",
    "escape-short-game-finished",
]


@pytest.mark.parametrize("name", VARIED)
def test_the_parts_add_up_and_every_better_turn_is_legal(name):
    record = stored(name)
    findings = review(record).findings
    assert any(finding.verdict.better for finding in findings)
    for finding in findings:
        assert sum(finding.chances) == pytest.approx(1)
        assert sum(finding.luck) == pytest.approx(0, abs=0.001)
        assert 0 <= finding.verdict.error <= 1
        assert not {"undo", "note"} & {text.split()[0] for text in finding.played}
        lines = [finding.verdict.better]
        if worst := finding.verdict.worst:
            lines.append(finding.played[: worst.at] + worst.instead)
            assert slip_in_words(worst)
        for line in lines:
            before = record.actions[: finding.rows[0] - 1]
            Replay(replace(record, actions=[*before, *line])).final_state()
    for seat in range(1, record.players + 1):
        own = ledger_of(findings, seat, record.players)
        total = own.start - own.errors + own.luck + own.rivals + own.rest
        assert total == pytest.approx(own.end, abs=0.0005)


@pytest.mark.parametrize("name", ["survive-finished", "escape-finished"])
def test_the_same_decisions_get_the_same_verdict_whatever_was_hidden_or_rolled_later(name):
    record = stored(name)
    replay = Replay(record)
    deeds, errors = deeds_in(replay), 0
    for index, turn in list(enumerate(by_turn(deeds).values()))[2:22:2]:
        seat, so_far = turn[0].seat, deeds[: deeds.index(turn[-1]) + 1]
        chance = Chance.repeatable(replay.ruleset, index, record.options)
        deal, rolls = dealt_afresh(seat, so_far, chance), so_far[-1].after.rolls
        twin = replace(
            record,
            layout={hex: str(tile) for hex, tile in deal.laid_on(layout_of(deeds)).items()},
            actions=[str(deal.action_of(deed)) for deed in so_far],
            dice=record.dice[:rolls],
        )
        ours, theirs = so_far[-1].after, Replay(twin).final_state()
        assert ours.backs != theirs.backs
        assert record.ruleset == "escape" or ours.values != theirs.values
        (real,), (other,) = (review(each, index, 1).findings for each in (record, twin))
        assert real.verdict == other.verdict
        errors += real.verdict.error
    assert errors


def test_the_back_of_the_sunk_tile_and_a_rivals_hand_are_luck_and_no_error():
    def first_turn(back, hand):
        tiles = {"F3": f"beach {back}", "F5": "beach shark", "H8": "mountain volcano"}
        explorers = {"red1": "F3", "red2": "H8", "blue1": "F5", "blue2": "safe"}
        record = shore("done", "sink F3", tiles=tiles, explorers=explorers, hands={"2": [hand]})
        return review(record).findings[0]

    eaten, aboard = first_turn("shark", "wind"), first_turn("ship", "dolphin")
    assert eaten.verdict == aboard.verdict
    assert eaten.luck[0] < aboard.luck[0]


def test_swimming_away_from_the_shore_is_an_error_with_a_reason():
    wasted = review(shore(*WASTED)).findings[0].verdict
    landed = review(shore("land red1", "done", "sink F5")).findings[0].verdict
    assert wasted.error > landed.error
    assert "land red1" in wasted.better
    reason = wasted.worst.reason
    assert (reason.explorer, reason.value, reason.better.plight) == ("red1", 6, Plight.SAFE)
    assert (reason.worse.plight, reason.worse.hex) == (Plight.SWIMMING, "B3")


def test_a_reason_names_the_creature_that_could_come():
    reason = review(shore("done", "sink F3")).findings[0].verdict.worst.reason
    assert reason.worse.hunter == ("serpent", "C2")
    assert reason.worse.rolls > reason.better.rolls == 0


def test_of_several_creatures_that_could_come_the_nearest_is_named():
    record = shore("done", "sink F3", creatures=["shark B4", "shark C2"])
    assert review(record).findings[0].verdict.worst.reason.worse.hunter == ("shark", "C2")


def test_a_reason_in_words():
    worse, better = Fate(0.31, Plight.SWIMMING, "E4", ("serpent", "F4")), Fate(0.7, "aboard", "E3")
    slip = Slip(0, 0.1, (), (), Reason("red3", 5, worse, better))
    assert slip_in_words(slip, own_values=True).replace("\xa0", " ") == (
        "This left your 5 (red C) swimming on E4. That is within reach of the serpent on F4. "
        "The better way has it aboard the ship on E3. "
        "It is then saved 7 times in 10, against 3 times in 10."
    )


def test_a_rivals_lower_chance_is_told_as_the_gain():
    reason = Reason(
        "blue3", None, Fate(0.5, Plight.STANDING, "E9"), Fate(0.2, Plight.SINKING, "E9")
    )
    told = slip_in_words(Slip(0, 0.1, (), (), reason))
    assert "a rival’s, and is then saved only 2 times in 10, against 5" in told
    assert "rival’s blue\N{NO-BREAK SPACE}C is saved only 2 times" in hint_in_words(
        Hint((), reason)
    )


def test_a_creature_that_threatens_a_rival_is_not_what_went_wrong():
    worse = Fate(0.6, Plight.SWIMMING, "E9", ("shark", "E7"), rolls=2)
    reason = Reason("blue3", None, worse, Fate(0.2, Plight.SWIMMING, "E9"))
    assert "reach" not in slip_in_words(Slip(0, 0.1, (), (), reason))
    assert "reach" not in hint_in_words(Hint((), reason))


def test_a_creature_is_not_told_as_the_gain_of_ones_own_explorer():
    better = Fate(0.8, Plight.ABOARD, "E9", ("whale", "E7"), rolls=2)
    reason = Reason("red3", 5, Fate(0.5, Plight.ABOARD, "E9"), better)
    assert "whale" not in slip_in_words(Slip(0, 0.1, (), (), reason))


def test_a_creature_that_threatens_both_ways_is_not_blamed():
    worse, better = (Fate(safety, Plight.ABOARD, "L2", ("whale", "M3")) for safety in (0.7, 0.9))
    assert "whale" not in slip_in_words(Slip(0, 0.1, (), (), Reason("red3", 5, worse, better)))


@pytest.mark.parametrize(("rolls", "is_blamed"), [(1, True), (2, False), (3, False)])
def test_a_creature_is_blamed_only_if_the_better_way_is_less_exposed(rolls, is_blamed):
    worse = Fate(0.5, Plight.SWIMMING, "E9", ("serpent", "E8"), rolls=2)
    better = Fate(0.8, Plight.SWIMMING, "D10", ("shark", "C10"), rolls=rolls)
    reason = Reason("red3", 5, worse, better)
    assert ("serpent" in slip_in_words(Slip(0, 0.1, (), (), reason))) == is_blamed
    assert ("serpent" in hint_in_words(Hint((), reason))) == is_blamed


def test_the_luck_of_a_roll_comes_to_nothing_over_all_rolls():
    def luck(face):
        # With no tile left to sink, the roll is the turn's only luck.
        record = shore("done", dice=[face], seat=2, tiles={})
        return review(record).findings[0].luck[0]

    faces = Counter(roll.face for roll in Replay(shore()).box.rolls)
    assert luck("serpent") < 0 < luck("whale")
    assert sum(luck(face) * count for face, count in faces.items()) == pytest.approx(0, abs=0.001)


def test_a_defence_is_the_defenders_decision_and_no_part_of_the_attackers_error():
    def attack(hand):
        pieces = {"seat": 2, "step": "creature", "roll": "shark", "creatures": ["shark C2"]}
        record = shore("steer shark C2 B2", "allow", hands={"1": [hand]}, **pieces)
        return review(record).findings[0]

    helpless, careless = attack("wind"), attack("cancel-shark")
    assert (helpless.lapses, [lapse.seat for lapse in careless.lapses]) == ((), [1])
    assert helpless.verdict == careless.verdict
    assert ledger_of([careless], 1, 2).errors == careless.lapses[0].error > 0


def test_a_slip_weighs_more_at_even_chances_if_there_was_little_to_lose():
    finding = review(shore(*WASTED)).findings[0]
    even, behind = (ledger_of([replace(finding, chances=(p, 1 - p))], 1, 2) for p in (0.5, 0.1))
    assert even.even_error == even.mean_error == behind.mean_error < behind.even_error


def test_what_was_undone_and_noted_counts_for_nothing():
    plain = review(shore(*WASTED)).findings
    detour = review(shore("land red1", "note pause", "note resume", "undo", *WASTED)).findings
    assert [replace(each, rows=()) for each in detour] == [replace(each, rows=()) for each in plain]
    assert detour[0].rows == (5, 6, 7)


def test_a_review_made_in_parts_is_the_same():
    record = shore(*WASTED)
    assert review(record, 0, 1).findings + review(record, 1, 9).findings == review(record).findings


@pytest.fixture
def command(tmp_path, capsys):
    """No test here has a database, so a query would fail."""

    def run(record, *flags):
        (file := tmp_path / "game.json").write_text(write_record(record) if record else "{")
        try:
            load_command_class("games", "review").run_from_argv(["a", "review", str(file), *flags])
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out
        return 0, capsys.readouterr().out

    return run


def test_the_command_exits_as_replay_does(command):
    assert command(None) == (2, "")
    assert command(shore("sink A3")) == (1, "")
    code, out = command(shore("done", "land red1"), "--json")
    assert (code, json.loads(out)["refused"]) == (1, 1)
    code, out = command(shore(*WASTED))
    assert code == 0
    assert "Better: land red1" in out or ", land red1" in out
    assert "This left red1 " in out


def test_set_up_alone_has_no_turn(command):
    record = stored("survive-finished")
    found = json.loads(command(replace(record, actions=record.actions[:9]), "--json")[1])
    assert found["turns"] == []
    assert [(each["mean_error"], each["luck"]) for each in found["seats"]] == [(0, 0)] * len(
        found["seats"]
    )


def test_the_same_file_gives_the_same_output_in_any_process_with_no_site(tmp_path):
    file = ROOT / "tests/fixtures/records/survive-half-played.json"
    line = [sys.executable, ROOT / "manage.py", "review", file, "--json"]
    one, other = (
        subprocess.run(
            line, cwd=tmp_path, env={"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout
        for seed in "12"
    )
    assert one == other
    assert not list(tmp_path.iterdir())
    turn = json.loads(one)["turns"][0]
    assert turn.keys() >= {"turn", "seat", "chances", "error", "played", "better", "reason"}
