import csv
import io
import unicodedata

import pytest
from asgiref.sync import async_to_sync

from tests.accounts.factories import UserFactory
from tests.desk.pages import url
from tests.tables import GameFactory, start_game

SEPARATORS = ",;\t|"
SIGNS = ["=", "+", "-", "@", "\uff1d", "\uff0b", "\ufe63", "\uff20"]


def download(client):
    async def read(response):
        return [chunk async for chunk in response.streaming_content]

    return b"".join(async_to_sync(read)(client.get(url("game_export")))).decode("utf-8-sig")


def formulas(text, separator):
    """What a spreadsheet would run, whether or not it heeds quotes, and if it trims spaces."""
    return [
        cell
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE)
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator, quoting=quoting)
        for cell in row
        if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@"))
    ]


def test_no_name_is_a_formula_however_the_file_is_split(client, moderator):
    for before in ["", *(f"x{separator}" for separator in SEPARATORS + "\r\n")]:
        for padding in ["", " ", "\t", '"', "\u3000"]:
            GameFactory(name="".join(f"{before}{padding}{sign}1" for sign in SIGNS))
    start_game(users=[UserFactory(username="ada;=1+1"), UserFactory(username="=1+1")])
    text = download(client)
    assert [cell for separator in SEPARATORS for cell in formulas(text, separator)] == []


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("x;=1+1;y", "x;'=1+1;y"),
        ("\uff1d1", "'\uff1d1"),
        ('Jean-Luc; a "b", ç + d', 'Jean-Luc; a "b", ç + d'),
    ],
)
def test_a_name_gains_an_apostrophe_only_where_it_needs_one(client, moderator, name, cell):
    GameFactory(name=name)
    [row] = csv.DictReader(io.StringIO(download(client)))
    assert row["name"] == cell
