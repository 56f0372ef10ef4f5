import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine.record import read_record

QUICK = "--ruleset survive --bots random,random --games 3 --seed 5 --jobs 1"


def run(command, *arguments):
    out, err = StringIO(), StringIO()
    call_command(command, *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def simulate(arguments="", *more):
    """Later arguments override the quick ones."""
    return run("simulate", *QUICK.split(), *arguments.split(), *more)


def records_in(directory):
    return [read_record(file.read_bytes()) for file in sorted(directory.iterdir())]


def test_json_has_the_wins_in_the_order_of_the_bots(tmp_path):
    out, _err = simulate("--bots random,easy --games 2 --json", "--records", tmp_path)
    report = json.loads(out)
    assert (report["games"], report["wins"]) == (2, [0, 2])
    assert report["actions"] == sum(len(record.actions) for record in records_in(tmp_path))
    assert report["seconds"] > 0


def test_the_table_gives_each_bot_a_share_and_an_interval():
    out, _err = simulate("--ruleset escape --option short_game --bots Easy,random --games 2")
    heading, easy, random, totals = out.splitlines()
    assert "95% interval" in heading
    assert easy.split()[:6] == ["easy", "2.0", "100.0%", "34.2%", "-", "100.0%"]
    assert random.split()[:3] == ["random", "0.0", "0.0%"]
    assert totals.startswith("Games: 2.")


def test_progress_goes_to_standard_error_unless_silenced():
    assert simulate()[1].splitlines() == [f"Played {n} of 3 games" for n in (1, 2, 3)]
    assert simulate("--verbosity 0")[1] == ""


def test_the_games_depend_on_the_seed_but_not_on_the_number_of_jobs(tmp_path):
    for name, arguments in [("one", ""), ("two", "--jobs 2"), ("other", "--seed 6")]:
        simulate(arguments, "--records", tmp_path / name)
    assert records_in(tmp_path / "one") == records_in(tmp_path / "two")
    assert records_in(tmp_path / "one") != records_in(tmp_path / "other")


def test_another_match_does_not_overwrite_the_records_of_the_first(tmp_path):
    for arguments in ["", "--seed 6", "--option all_equal", "--bots random,random,random"]:
        simulate(arguments, "--records", tmp_path)
    assert len(records_in(tmp_path)) == 12


def test_a_record_replays_to_the_reported_scores(tmp_path):
    arguments = "--bots easy,random --games 1 --option all_equal --option open_values --json"
    out, _err = simulate(arguments, "--records", tmp_path / "new" / "folder")
    (file,) = (tmp_path / "new" / "folder").iterdir()
    assert read_record(file.read_bytes()).options == ["all_equal", "open_values"]
    replayed, _err = run("replay", file, "--json")
    assert json.loads(replayed)["scores"] == json.loads(out)["mean_scores"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--ruleset chess", "“chess” is not one of survive, escape"),
        ("--bots easy,genius", "“genius” is not one of random, easy, normal, hard, expert"),
        ("--bots easy,,easy", "“” is not one of"),
        ("--bots easy", "for 2 to 6 players"),
        ("--ruleset escape --bots easy,easy,easy,easy,easy", "for 2 to 4 players"),
        ("--option short_game", "no option “short_game”"),
        ("--option two_colours --bots easy,easy,easy", "exactly two players"),
        ("--games 0", "--games must be from 1 to"),
        ("--games 1000001", "--games must be from 1 to"),
        ("--jobs 0", "--jobs must be from 1 to"),
        ("--jobs 257", "--jobs must be from 1 to"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(CommandError, match=message) as refused:
        simulate(arguments)
    assert refused.value.returncode == 2


def test_a_file_in_place_of_the_records_directory_is_refused_and_kept(tmp_path):
    file = tmp_path / "notes"
    file.write_text("mine")
    with pytest.raises(CommandError, match="Cannot write records"):
        simulate("", "--records", file)
    assert file.read_text() == "mine"
