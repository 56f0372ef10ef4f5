import re
from urllib.parse import parse_qsl, urlencode

import pytest
import time_machine
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from games.core import snapshots
from tests.roles.asking import ask, fields_of, undone
from tests.roles.rows import REQUESTS, ROLES
from tests.roles.world import NOTES, PRIVATE_NAME
from tests.tables import act

# The site's own route answers in its place.
SHADOWED = {"admin/r/<path:content_type_id>/<path:object_id>/"}
BAD_TEXTS = ("a\0b", "9" * 30)


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def most_trusted(row):
    """The role whose request goes deepest."""
    depth = {"does": 3, "ok": 2, "no": 1}
    return max(reversed(ROLES), key=lambda role: depth.get(row.outcomes[role], 0))


def test_every_route_has_a_row(world):
    paths = (row.address.format_map(world.names).partition("?")[0] for row in REQUESTS)
    covered = {resolve(path).route for path in paths}
    assert set(routes(get_resolver().url_patterns)) - covered == SHADOWED


@pytest.mark.parametrize("row", REQUESTS, ids=str)
def test_each_role_gets_what_the_table_says_and_no_secret(world, row):
    address, fields = row.address.format_map(world.names), fields_of(world, row)
    answers = {role: ask(world, role, row.method, address, fields) for role in ROLES}
    assert {role: answer.outcome for role, answer in answers.items()} == row.outcomes
    for role, answer in answers.items():
        assert not world.leaks(role, f"{address}{fields}", answer.text), role
        assert row.method == "POST" or answer.outcome != "does"


@pytest.mark.parametrize("row", [row for row in REQUESTS if row.method == "POST"], ids=str)
def test_what_a_post_would_do_a_get_does_not(world, row):
    address = row.address.format_map(world.names)
    query = dict(parse_qsl(address.partition("?")[2])) | fields_of(world, row)
    assert ask(world, most_trusted(row), "GET", address, query).outcome != "does"


def spoiled(values, texts=BAD_TEXTS):
    """Each value in turn made bad."""
    return [values | {name: text} for name in values for text in texts]


@pytest.mark.parametrize("row", REQUESTS, ids=str)
def test_bad_input_is_never_a_server_error(world, row):
    template, _, query = row.address.partition("?")
    parts = {name: world.names[name] for name in re.findall(r"{(\w+)}", template)}
    query = dict(parse_qsl(query.format_map(world.names), keep_blank_values=True))
    fields = fields_of(world, row)
    attempts = [
        *((bad, query, fields) for bad in spoiled(parts, ["a%00b", "9" * 30])),
        *((parts, bad, fields) for bad in spoiled(query)),
        *((parts, query, bad) for bad in spoiled(fields)),
        *([(parts, {}, {})] if query or fields else []),
    ]
    for bad_parts, bad_query, bad_fields in attempts:
        address = f"{template.format_map(bad_parts)}?{urlencode(bad_query)}"
        answer = ask(world, most_trusted(row), row.method, address, bad_fields)
        assert not answer.outcome.startswith("5"), (address, bad_fields)


def test_two_games_that_differ_in_a_placed_value_look_alike_to_all_but_its_owner(world):
    game = world.games["public"]
    addresses = {
        row.address.format_map(world.names | {"private": game.pk})
        for row in REQUESTS
        if row.method == "GET" and re.search("{private}|{public}", row.address)
    } - {f"/games/{game.pk}/plan/"}  # Its suggestion is drawn by lot.
    now = timezone.now()

    def seen(role, address):
        text = ask(world, role, "GET", address).text
        return re.sub(r"\b[A-Za-z0-9]{64}\b", "a CSRF token", text[text.index("}") :])

    def after_placing(value):
        snapshots.forget_all()
        with undone(), time_machine.travel(now, tick=False):
            act(game, f"place {value} F6")
            roles = ("spectator", "moderator", "seated admin")
            pages = {(role, at): seen(role, at) for role in roles for at in addresses}
            return pages, seen("seated", f"/api/v1/games/{game.pk}/view")

    (low, own_low), (high, own_high) = after_placing(1), after_placing(6)
    assert [asked for asked in low if low[asked] != high[asked]] == []
    assert own_low != own_high


def test_the_hosts_own_page_would_count_as_a_leak_to_anyone_else(world):
    address = "/games/{private}/orders/".format_map(world.names)
    page = ask(world, "host", "GET", address).text
    assert world.leaks("seated", address, page) == {NOTES}
    assert world.leaks("spectator", address, page) == {NOTES, PRIVATE_NAME}
