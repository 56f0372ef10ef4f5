"""None of these tests may touch the database, which shows that the pages need none."""

import re
from collections import Counter

import pytest
from django.urls import reverse
from django.utils.html import escape

from games.rulebook import RULEBOOKS

every_game = pytest.mark.parametrize("game", RULEBOOKS)


def read(client, name, *arguments, **headers):
    response = client.get(reverse(f"games:{name}", args=arguments), headers=headers)
    assert response.status_code == 200
    return response.content.decode()


def test_the_index_leads_to_each_game_and_compares_them(client):
    page = read(client, "rules_index")

    for game, book in RULEBOOKS.items():
        assert f'href="/rules/{game}/"' in page
        assert all(escape(str(line)) in page for line in book.in_brief.values())


@every_game
def test_a_rules_page_shows_every_example_and_option(client, game):
    page, book = read(client, "rules", game), RULEBOOKS[game]

    assert sorted(re.findall(r'id="example-([^"]+)"', page)) == sorted(book.examples)
    assert all(escape(str(option.effect)) in page for option in book.wording.options.values())


@every_game
def test_every_link_and_symbol_within_a_page_has_exactly_one_target(client, game):
    page = read(client, "rules", game)
    ids = Counter(re.findall(r' id="([^"]+)"', page))

    assert {ids[target] for target in re.findall(r'href="#([^"]+)"', page)} == {1}


@every_game
def test_the_aid_is_a_fragment_for_htmx_and_a_page_for_anyone_else(client, game):
    fragment = read(client, "aid", game, hx_request="true").strip()
    page = read(client, "aid", game)

    assert fragment.startswith('<div class="aid">')
    assert fragment in page
    assert "<html" in page


def test_the_aid_shows_the_box_of_a_table_with_options(client):
    usual = client.get("/rules/survive/aid/?options=").text
    other = client.get("/rules/survive/aid/?options=until_last_tile,dolphins_and_dive_dice").text

    for words in ("Ends the game.", "Shark, 2 hexes"):
        assert (words in usual, words in other) == (True, False)
    for words in ("Starfish.", "Appears, and protects one swimmer."):
        assert (words in usual, words in other) == (False, True)


@pytest.mark.parametrize("path", ["/rules/", "/rules/survive/", "/rules/escape/"])
def test_the_pages_say_which_editions_are_here_and_which_are_not(client, path):
    page = client.get(path).text

    assert all(words in page for words in ("2010", "1996", "Survive the Island", "Giant Squid"))


def test_a_cache_keeps_the_two_forms_of_the_aid_apart(client):
    assert "HX-Request" in client.get("/rules/survive/aid/")["Vary"]


@pytest.mark.parametrize(
    "path",
    [
        "/rules/chess/",
        "/rules/chess/aid/",
        "/rules/base/",
        "/rules/escape/aid/?options=two_colours",
    ],
)
def test_an_unknown_game_is_not_found(client, path):
    assert client.get(path).status_code == 404
