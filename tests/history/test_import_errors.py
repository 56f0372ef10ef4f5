import gzip
import io
import zipfile

import pytest

from games.core.models import Game
from tests.accounts.factories import UserFactory
from tests.history.games import RECORDS
from tests.history.test_records import BARE, upload

WHOLE = (RECORDS / "survive-half-played.json").read_bytes()


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("records/1.json", data)
    return file.getvalue()


CASES = {
    "empty": (b"", "is empty", "Download the record again"),
    "archive": (zipped(WHOLE), "ZIP archive", "Unpack it"),
    "compressed": (gzip.compress(WHOLE, mtime=0), "not a game record", "open its replay"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\xff{", "not a game record", "open its replay"),
    "page": (b"\n<!doctype html><title>Sign in</title>", "saved web page", "open its replay"),
    "other data": ({"account": {"name": "ada"}}, "not a game record", "open its replay"),
    "several": ([BARE, BARE], "not a single game record", "open its replay"),
    "cut short": (WHOLE[: len(WHOLE) // 2], "breaks off", "Download the record again"),
    "mistyped": (b'{"format": 1,\n "ruleset" "survive"}', "damaged in line 2", "undo that"),
    "garbled": (b'{"format": 1, "names": ["Zo\xeb"]}', "garbled", "UTF-8"),
    "stray code": (BARE | {"dice": ["whale\0"]}, "does not belong in it", "undo that"),
    "repeated": (b'{"format": 1, "format": 1}', "the part “format” twice", "undo that"),
    "newer": (BARE | {"format": 2}, "format that this site does not know", "to upgrade"),
    "newer rules": (BARE | {"rules_version": 99}, "cannot play the game", "to upgrade"),
    "extra part": (BARE | {"clocks": []}, "does not know: “clocks”", "to upgrade"),
    "missing part": ({"format": 1, "players": 2}, "lacks its part “ruleset”", "undo that"),
    "wrong type": (BARE | {"actions": [7]}, "part “actions” of this record is", "undo that"),
    "unreadable": (BARE | {"actions": ["dance"]}, "Action 1 of this game cannot", "undo that"),
    "illegal": (BARE | {"actions": ["place 4 F5"] * 2}, "Action 2 of this game, “", "undo that"),
    "bad die": (BARE | {"dice": ["seven"]}, "The dice in this record", "undo that"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_bad_file_is_named_in_plain_words_with_what_to_do(client, db, case):
    data, problem, advice = CASES[case]
    client.force_login(UserFactory())
    [message] = upload(client, data).context["form"].errors["file"]
    assert problem in message
    assert advice in message
    assert not any(jargon in message for jargon in ("JSON", "`", "$", "actions[", "byte"))
    assert not Game.objects.exists()
