"""Lists of games at 10,000 and 100,000 stored: `python -m tests.benchmarks.lists [--plans]`.

It makes databases of its own and drops them: on SQLite, or on the server of DATABASE_URL.
docs/speed.md has the figures.
"""

import argparse
import os
from datetime import timedelta
from random import Random
from time import perf_counter, process_time

import django

FEW, MANY = 10_000, 100_000
PLAYERS = 2000
# The same at each size: a site that grows has more games, not more troubles for one admin.
OWN_GAMES, STALLED, REPORTED = 200, 30, 30
ROUNDS = 4
GAMES = "/admin/games/game/"


def store(numbers, users, now, openings):
    """Game 0 is the newest. Each log is only its first row, from which a card draws its board."""
    from games.core.models import Action, Game, Seat
    from games.search.models import TableNames

    rng = Random(numbers.start)
    games = []
    for number in numbers:
        created, is_running = now - timedelta(minutes=10 * number), number % 20 == 0
        is_fresh = is_running and not 2000 <= number < 2000 + 20 * STALLED
        games.append(
            Game(
                name=f"Table {number}",
                ruleset=rng.choice(["survive", "survive", "escape"]),
                rules_version=1,
                size=2,
                status="running" if is_running else "finished",
                to_act=1 if is_running else None,
                result=None
                if is_running
                else {"cause": "volcano", "scores": [9, 4], "winners": [1]},
                created=created,
                started=created,
                updated=now if is_fresh else created,
            )
        )
    Game.objects.bulk_create(games, 2000)
    TableNames.objects.bulk_create((TableNames(game=g, keys=g.name.lower()) for g in games), 2000)
    rows = (
        Action(game=g, seq=0, notation="start", outcome=openings[g.ruleset], created=g.created)
        for g in games
    )
    Action.objects.bulk_create(rows, 2000)
    seats = []
    for number, game in zip(numbers, games, strict=True):
        first, second = rng.sample(users[1:], 2)
        sitters = [users[0] if number < OWN_GAMES else first, second]
        seats += [Seat(game_id=game.pk, number=n, user_id=u.pk) for n, u in enumerate(sitters, 1)]
    Seat.objects.bulk_create(seats, 2000)
    return games


def switch(connection, database):
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()
    connection.settings_dict["NAME"] = database


def milliseconds(client, page, connection, databases, clock):
    """The best of several for each. They take turns, so that a busy machine slows both alike."""
    times = {database: [] for database in databases}
    for database in databases * ROUNDS:
        switch(connection, database)
        # The first request also pays for connecting.
        for _ in range(2):
            began = clock()
            response = client.get(page)
            times[database].append(1000 * (clock() - began))
            assert response.status_code == 200, page
    return [min(taken) for taken in times.values()]


def analyze(connection):
    """As PostgreSQL's autovacuum soon would. Nothing does this for SQLite."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def print_plans(client, page, connection):
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        client.get(page)
    print(f"\n{page}")
    for sql in [query["sql"] for query in queries if '"games_game"' in query["sql"]]:
        with connection.cursor() as cursor:
            cursor.execute(f"{connection.ops.explain_query_prefix()} {sql}")
            print("  " + "\n    ".join(str(row[-1])[:130] for row in cursor.fetchall()))


def measure(connection, with_plans, clock, sizes):
    from django.test import Client
    from django.utils import timezone

    from accounts.models import User
    from games.moderation.models import Report
    from tests.tables import start_game

    now, (fewer, more) = timezone.now(), sizes
    users = [User.objects.create_superuser("ada")]
    users += User.objects.bulk_create(
        User(username=f"p{n}", name_key=f"p{n}", search_key=f"p{n}") for n in range(PLAYERS)
    )
    client = Client(SERVER_NAME="localhost")
    client.force_login(users[0])
    day = (now - timedelta(days=30)).date()
    pages = {
        "my games": "/",
        "all games": GAMES,
        "last page": f"{GAMES}?p=20",
        "by player": f"{GAMES}?q=ada",
        "by a rare name": f"{GAMES}?q=ble+4321",
        "by a common name": f"{GAMES}?q=table",
        "users by name": "/admin/accounts/user/?q=p123",
        "by status": f"{GAMES}?status__exact=running",
        "by a rare status": f"{GAMES}?status__exact=void",
        "by ruleset": f"{GAMES}?ruleset=escape",
        "by date": f"{GAMES}?from={day}&until={day}",
        "stalled": f"{GAMES}?trouble=stalled",
        "reported": f"{GAMES}?trouble=reported",
        "status page": f"{GAMES}status/",
    }
    openings = {
        ruleset: start_game(users=users[1:3], ruleset=ruleset).actions.get().outcome
        for ruleset in ("survive", "escape")
    }
    games = store(range(fewer), users, now, openings)
    Report.objects.bulk_create(Report(game=game) for game in games[-REPORTED:])
    analyze(connection)
    large = connection.settings_dict["NAME"]
    small = connection.creation.get_test_db_clone_settings("few")["NAME"]
    switch(connection, large)
    connection.creation.clone_test_db("few", verbosity=0)
    try:
        store(range(fewer, more), users, now, openings)
        analyze(connection)
        print(f"{connection.vendor:18}{fewer:>11,}{more:>11,}  ratio")
        for name, page in pages.items():
            few, many = milliseconds(client, page, connection, [small, large], clock)
            print(f"{name:18}{few:8.1f} ms{many:8.1f} ms{many / few:7.2f}", flush=True)
    finally:
        switch(connection, large)
        connection.creation.destroy_test_db(verbosity=0, suffix="few")
    for page in pages.values() if with_plans else ():
        print_plans(client, page, connection)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plans", action="store_true", help="print each query's plan too")
    parser.add_argument(
        "--cpu", action="store_true", help="count processor time, which suits only SQLite"
    )
    parser.add_argument("--sizes", type=int, nargs=2, default=[FEW, MANY], metavar="GAMES")
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        clock = process_time if arguments.cpu else perf_counter
        measure(connection, arguments.plans, clock, arguments.sizes)
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)


if __name__ == "__main__":
    main()
