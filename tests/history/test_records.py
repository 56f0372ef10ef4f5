import json
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from games.clocks import halts
from games.core.models import Actor, Game, Status
from games.engine.errors import BadRecord
from games.engine.record import convert_record
from games.history import importing, sharing, verifying
from games.history.records import record_of
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.engine.records import STORED
from tests.engine.test_chance import FIRST_SCRIPT, SCRIPT, run_the_manuals_script
from tests.history.games import RECORDS, eventful_game, finish, imported
from tests.lobbies import open_lobby
from tests.tables import play_until, start_game

pytestmark = pytest.mark.django_db
BARE = {"format": 1, "ruleset": "survive", "players": 2}


def run(*command):
    call_command(*map(str, command), stdout=(out := StringIO()))
    return out.getvalue()


def upload(client, data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    file = SimpleUploadedFile("game.json", data)
    return client.post(reverse("games:import"), {"file": file}, follow=True)


def fairness_page(client, game):
    return client.get(reverse("games:fairness", args=[game.pk]), {"key": sharing.key_of(game)}).text


@pytest.fixture
def member(client):
    client.force_login(user := UserFactory())
    return user


def test_an_export_replays_to_the_same_result_and_survives_an_import(client, tmp_path):
    game = finish(eventful_game(users=[UserFactory(username="Zoë McAda"), UserFactory()]))
    (file := tmp_path / "export.json").write_text(exported := run("export_game", game.pk))
    record = json.loads(exported)
    assert record["actions"][-4:] == ["undo", "note pause", "note resume", "resign 2"]
    assert record["names"][0] == "Zoë McAda"
    replayed = json.loads(run("replay", file, "--json"))
    assert [replayed[key] for key in ("scores", "winners")] == [game.result["scores"], [1]]
    assert run_the_manuals_script(record, game.commitment, tmp_path).returncode == 0

    copy, link = re.search(r"game (\d+): (\S+)", run("import_game", file)).groups()
    assert run("export_game", copy) == exported
    assert "Zoë McAda" in client.get(link).text
    client.force_login(game.host)
    assert client.get(reverse("games:record", args=[game.pk])).text == exported


def test_a_game_with_dive_dice_rolls_them_and_proves_its_draw(client, tmp_path):
    game = start_game(seed=1, options=["dolphins_and_dive_dice"], rules_version=2)
    play_until(game)
    record = json.loads(exported := run("export_game", game.pk))
    assert {face.split()[0] for face in record["dice"]} >= {"dolphin", "ship", "starfish"}
    assert verifying.first_fault(game) is None
    assert "every tile and roll is as drawn" in fairness_page(client, game)
    assert run_the_manuals_script(record, game.commitment, tmp_path).returncode == 0

    copy = importing.import_record(convert_record(record), None)
    assert run("export_game", copy.pk) == exported


@pytest.mark.parametrize(("stated", "kept"), [(1, 1), (2, 2), (None, 2)])
def test_an_import_keeps_its_version_of_the_rules_or_takes_the_newest(stated, kept):
    game = importing.import_record(convert_record(BARE | {"rules_version": stated}), None)
    assert record_of(game).rules_version == kept


def test_a_running_game_has_no_export():
    with pytest.raises(CommandError, match="is not over"):
        run("export_game", start_game().pk)


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_every_stored_record_imports_as_a_sound_game_that_nothing_will_take_up(path):
    game = Game.objects.get(pk=imported(path.stem).pk)
    expected = json.loads(path.with_suffix(".expected.json").read_text())
    assert game.status == (Status.FINISHED if "winners" in expected else Status.STOPPED)
    assert (game.result or {}).get("scores") == expected.get("scores")
    assert not any([game.is_rated, game.is_public, game.to_act, game.bot_due, game.deadline])
    assert not game.seats.exclude(user=None, bot="").exists()
    assert verifying.first_fault(game) is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_upload_reads_the_same_however_it_was_saved(client, member, encoding):
    text = (RECORDS / "survive-half-played.json").read_text()
    page = upload(client, text.upper().replace("\n", " \r\n").encode(encoding))
    assert ">imported<" in page.text
    assert record_of(Game.objects.get(host=member)) == record_of(imported("survive-half-played"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"format": 1,\n oops}', "damaged in line 2"),
        (BARE | {"actions": ["place 4 F5", "place 4 F5"]}, "Action 2 of this game, “place 4 f5”"),
        (BARE | {"actions": ["note pause 7"]}, "Action 1 of this game"),
        (BARE | {"position": {}}, "composed position"),
        (BARE | {"names": ["ada"]}, "one name for each seat"),
        (BARE | {"names": ["ada", "b" * 25]}, "1 to 24 characters"),
        (BARE | {"fairness": {"secret": "x", "commitment": "", "seeds": []}}, "64 hex digits"),
        (BARE | {"actions": ["note a"] * 5001}, "at most 5000 actions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_upload_is_told_where_and_why(client, member, data, message):
    assert message in upload(client, data).text
    assert not Game.objects.exists()


def test_uploads_are_limited_in_size_and_number(client, member, monkeypatch):
    assert upload(client, b" " * 256 * 1024).status_code == 413
    monkeypatch.setattr(importing, "MAX_IMPORTS", 1)
    upload(client, BARE)
    assert "the most that one person may" in upload(client, BARE).text
    assert Game.objects.count() == 1


def test_names_in_a_file_stay_text(client, member):
    page = upload(client, BARE | {"names": ["<i>{ada}", "bo"], "actions": ["resign 1"]}).text
    assert ("&lt;i&gt;{ada}</bdi> resigns" in page, "<i>{ada}" in page) == (True, False)


def test_names_with_joiners_flags_and_new_emoji_come_back_whole():
    scotland = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    names = ["\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", f"Bo 👨\u200d🎨{scotland}\U0001fae9"]
    game = importing.import_record(convert_record(BARE | {"names": names}), None)
    assert record_of(game).names == names
    with pytest.raises(BadRecord, match="unprintable"):
        convert_record(BARE | {"names": ["ada\u202e", "bo"]})


KINDS = ["pause", "resume", "stop", "void", "extend", "vacation", "downtime", "replace", "odd"]
DETAILS = ["", " 0", " 1", " 9", " 1 bot", " 0 x", " 1 -5", f" 2 {'9' * 24}"]
ENTRIES = [f"note {kind}{detail}" for kind in KINDS for detail in DETAILS]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*ENTRIES, "undo", "resign 1", "place 1 F5"]), max_size=5))
def test_any_mix_of_entries_is_refused_or_can_be_watched(actions):
    try:
        game = importing.import_record(convert_record(BARE | {"actions": actions}), None)
    except BadRecord:
        return
    page = Client().get(reverse("games:replay", args=[game.pk]), {"key": sharing.key_of(game)})
    assert page.status_code == 200


def test_the_fairness_page_keeps_the_secret_until_the_end(client):
    game = eventful_game()
    client.force_login(game.host)
    page = fairness_page(client, game)
    assert all(text in page for text in (game.commitment, *(s.seed for s in game.seats.all())))
    assert not any(text in page for text in (game.secret, "volcano</td>"))
    page = fairness_page(client, finish(game))
    assert all(text in page for text in (game.secret, "is as drawn", "Tiles (40)", "Dice (2)"))
    Game.objects.update(secret="0" * 64)
    assert "fails its own check of the draw. The tile on" in fairness_page(client, game)


def test_an_imports_fairness_page_vouches_for_nothing(client):
    game = imported("escape-won-by-resignation")
    page = fairness_page(client, game)
    assert "Anyone can make such a file" in page
    assert not any(text in page for text in ("is as drawn", game.secret, game.commitment))
    assert "nothing to check" in fairness_page(client, imported("survive-half-played"))


@pytest.fixture
def drawn():
    """The record of a game that began in a lobby, and was made void after its first roll."""
    game = open_lobby()
    Game.objects.update(secret="5e" * 32)
    for seed in ("1" * 32, "2" * 32):
        lobby.join(game.pk, UserFactory(), invite=game.invite, seed=seed)
    lobby.start(game.pk, game.host)
    play_until(game, lambda state: state.rolls)
    halts.void(game.pk, Actor.ADMIN)
    return json.loads(run("export_game", game.pk))


def test_a_drawn_order_is_claimed_with_no_new_key_and_passes_both_scripts(drawn, tmp_path):
    assert (list(drawn["fairness"]), drawn["actions"][-2:]) == (
        ["secret", "commitment", "seeds"],
        ["note void", "note order"],
    )
    promised = drawn["fairness"]["commitment"]
    first, latest = (
        run_the_manuals_script(drawn, promised, tmp_path, script)
        for script in (FIRST_SCRIPT, SCRIPT)
    )
    assert (first.returncode, latest.returncode) == (0, 0)
    assert latest.stdout.startswith("The order of play, the tiles and the dice are as drawn")
    assert latest.stdout.count("follows from the secret") == 1
    turned = claiming(drawn, seeds=drawn["fairness"]["seeds"][::-1])
    assert "order of play is not" in run_the_manuals_script(turned, promised, tmp_path).stderr

    copy = importing.import_record(convert_record(drawn), None)
    assert json.loads(run("export_game", copy.pk)) == drawn
    assert copy.seq == Game.objects.get(is_imported=False).seq


def claiming(record, **fairness):
    return record | {"fairness": record["fairness"] | fairness}


def with_two_unsunk_tiles_swapped(record):
    layout = record["layout"]
    standing = [hex for hex in layout if f"sink {hex}" not in record["actions"]]
    one, *others = (hex for hex in standing if layout[hex].startswith("forest"))
    other = next(hex for hex in others if layout[hex] != layout[one])
    return record | {"layout": layout | {one: layout[other], other: layout[one]}}


def test_a_record_that_fails_its_own_check_is_refused_with_the_reason(
    client, member, drawn, tmp_path
):
    seeds, other_face = (
        drawn["fairness"]["seeds"],
        {"whale": "shark"}.get(drawn["dice"][0], "whale"),
    )
    for forged, reason in [
        (with_two_unsunk_tiles_swapped(drawn), "The tile on"),
        (claiming(drawn, secret="0" * 64), "The secret does not match the commitment"),
        (claiming(drawn, seeds=["f" * 32, *seeds[1:]]), "The tile on"),
        (claiming(drawn, seeds=seeds[::-1]), "The order of play is not the one"),
        (drawn | {"dice": [other_face]}, "Roll 1 is not the one"),
        (drawn | {"dice": []}, "fewer rolls than were played"),
        (drawn | {"layout": None}, "no layout to check"),
    ]:
        assert reason in upload(client, forged).text
        (file := tmp_path / "forged.json").write_text(json.dumps(forged))
        with pytest.raises(CommandError, match=reason) as refusal:
            run("import_game", file)
        assert refusal.value.returncode == 2
    assert not Game.objects.filter(is_imported=True).exists()


def test_an_import_from_before_the_check_opens_and_says_that_it_fails(client, monkeypatch):
    record = json.loads((RECORDS / "survive-undo-and-notes-finished.json").read_text())
    monkeypatch.setattr(importing, "_check_draw", lambda record, replay: None)
    for file, fails in [(record, False), (claiming(record, secret="0" * 64), True)]:
        game = importing.import_record(convert_record(file), None)
        for name in ("games:replay", "games:fairness"):
            page = client.get(reverse(name, args=[game.pk]), {"key": sharing.key_of(game)})
            assert (page.status_code, "fails its own check" in page.text) == (200, fails)


def test_every_page_of_an_import_says_that_nothing_vouches_for_it(client, member):
    game = imported("escape-won-by-resignation", member)
    own = [
        reverse(f"games:{name}", args=[game.pk]) for name in ("table", "replay", "fairness", "log")
    ]
    for path in [*own, "/", reverse("games:import")]:
        assert "nothing vouches for" in client.get(path, follow=True).text.lower()
    head, body = Client().get(own[1], {"key": sharing.key_of(game)}).text.split("</head>")
    assert "<title>Imported game" in head
    assert 'og:description" content="Imported: nothing vouches' in head
    assert "Nothing vouches for its names or its moves" in body
