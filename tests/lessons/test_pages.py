import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.lessons import LESSONS
from tests.pages import HTMX

pytestmark = pytest.mark.django_db

FIRST = "/learn/survive/1/"


@pytest.mark.parametrize("ruleset", LESSONS)
def test_a_visitor_finishes_a_lesson_by_plain_forms_and_nothing_is_written(client, ruleset):
    with CaptureQueriesContext(connection) as queries:
        for number, exercise in enumerate(LESSONS[ruleset].exercises, start=1):
            address = f"/learn/{ruleset}/{number}/"
            page = client.get(address)
            for action in exercise.solution:
                assert f'<option value="{action}">' in page.text
                played = ",".join(page.context["attempt"].played)
                assert f'name="played" value="{played}"' in page.text
                page = client.get(address, {"played": played, "action": action})
            assert 'class="verdict met"' in page.text
            assert "<option" not in page.text.partition('id="board-words"')[2].partition("<nav")[0]

    assert 'form="play-now"' in page.text
    assert all(query["sql"].startswith("SELECT") for query in queries)


def test_a_miss_gets_a_nudge_and_a_retry(client):
    page = client.get(FIRST, {"action": "done"})

    assert "Your explorer is not aboard." in page.text
    assert f'href="{FIRST}">Try again' in page.text


def test_a_refused_action_names_the_rule_and_loses_nothing(client):
    page = client.get(FIRST, {"played": "move red1 E4", "action": "move red1 A3"})

    assert "A3" in page.context["banner"]
    assert page.context["attempt"].played == ("move red1 E4",)


def test_a_route_is_answered_with_a_frame_from_the_board_that_it_was_made_on(client):
    route = {"action": "move red1 E4,board red1 D4"}
    frame = client.get(FIRST, route, headers=HTMX).text

    assert frame.startswith('<i id="seq" data-seq="2" data-from="0">')
    assert '"rows":[[1,["go","red1","F4","E4"]],[1,["go","red1","E4","D4"]]]' in frame
    assert 'class="verdict met"' in frame


def test_routes_and_words_follow_what_has_been_played(client):
    query = {"played": "move red1 E4", "subject": "move red1"}
    reach = client.get(f"{FIRST}reach/", query).json()

    assert reach["seq"] == 1
    assert ["board red1 D4", [], [], False] in reach["routes"]
    assert 'value="board red1 D4"' in client.get(f"{FIRST}words/", query).text


@pytest.mark.parametrize("played", ["sink E4", "\0", ",", "x" * 5000, "note void"])
def test_a_past_that_cannot_have_been_is_a_bad_request(client, played):
    assert client.get(FIRST, {"played": played}).status_code == 400


@pytest.mark.parametrize("address", ["/learn/chess/", "/learn/survive/0/", "/learn/escape/99/"])
def test_there_is_no_such_exercise(client, address):
    assert client.get(address).status_code == 404
