"""Lists on a site of 500 and of 5,000 members: `python -m tests.benchmarks.members`.

It makes databases of its own and drops them. It counts processor time, which leaves out a database
server's, so it suits only SQLite. docs/speed.md has the figures.
"""

import os
from datetime import timedelta
from random import Random
from time import process_time

import django

from tests.benchmarks.lists import milliseconds, switch

FEW, MANY = 500, 5000
# Of every hundred members. Even the smaller site fills the first page of each list.
AROUND, LOBBIES, WATCHABLE, FINISHED, TOURNAMENTS = 40, 12, 6, 200, 5
RESULT = {"cause": "volcano", "scores": [9, 4], "winners": [1]}
PAGES = [
    "/members/",
    "/members/?page=15",
    "/members/?name=a",
    "/players/",
    "/players/?season={season}",
    "/tournaments/",
    "/",
    "/?open=3&watch=3",
    "/find/",
    "/lobbies/{lobby}/people/?name=a",
    "/api/v1/players",
    "/api/v1/players/{player}",
    "/api/v1/players/{player}/games",
    "/api/v1/ratings?ruleset=survive",
    "/api/v1/ratings?ruleset=survive&season=current",
    "/api/v1/finished",
    "/api/v1/invitations",
    "/api/v1/lobbies",
    "/api/v1/tournaments",
]


def enrol(numbers, rng):
    """Everyone is rated in both games, and has played this season."""
    from django.utils import timezone

    from accounts.models import User
    from games.presence.models import Lookout, Sighting
    from games.ratings.models import Rating, SeasonScore
    from games.ratings.seasons import Season

    names = (f"{rng.choice('abcdefgh')}{number}" for number in numbers)
    users = User.objects.bulk_create(User(username=n, name_key=n, search_key=n) for n in names)
    ratings = Rating.objects.bulk_create(
        Rating(user=user, ruleset=ruleset, mu=rng.gauss(25, 4), sigma=rng.uniform(2, 8), games=9)
        for user in users
        for ruleset in ("survive", "escape")
    )
    season = Season.current().key
    SeasonScore.objects.bulk_create(
        SeasonScore(rating=r, ruleset=r.ruleset, season=season, points=rng.randint(-9, 9), games=3)
        for r in ratings
    )
    lookout = Lookout.objects.create(pk=numbers.stop, until=timezone.now() + timedelta(days=1))
    Sighting.objects.bulk_create(Sighting(lookout=lookout, user=u) for u in share(users, AROUND))
    return users


def share(users, in_a_hundred):
    return [users[index % len(users)] for index in range(len(users) * in_a_hundred // 100)]


def grow(numbers, opening):
    from django.utils import timezone

    from games.core.models import Action, Game, Seat
    from tests.lobbies import open_lobby
    from tests.tournaments import clubs

    rng = Random(numbers.start)
    users = enrol(numbers, rng)
    lobbies = [open_lobby(host, is_public=True, pace="live") for host in share(users, LOBBIES)]
    for organiser in share(users, TOURNAMENTS):
        clubs.opened(rng.sample(users, 4), organiser, is_public=True)
    common = {"name": "Friday", "ruleset": "survive", "rules_version": 1, "size": 2}
    common |= {"is_public": True, "allows_spectators": True, "started": timezone.now()}
    games = [Game(**common, status="finished", result=RESULT) for _ in share(users, FINISHED)]
    games += [Game(**common, status="running", to_act=1) for _ in share(users, WATCHABLE)]
    Game.objects.bulk_create(games)
    Action.objects.bulk_create(
        Action(game=game, seq=0, notation="start", outcome=opening, created=game.created)
        for game in games
    )
    Seat.objects.bulk_create(
        Seat(game=game, number=number, user=user)
        for game in games
        for number, user in enumerate(rng.sample(users, 2), start=1)
    )
    return users, lobbies


def queries(client, page, connection, database):
    from django.test.utils import CaptureQueriesContext

    switch(connection, database)
    with CaptureQueriesContext(connection) as made:
        client.get(page)
    # The first request in a while also notes that its program is around.
    return sum(query["sql"].startswith("SELECT") for query in made)


def heartbeats():
    """What one process does for a round of heartbeats from the larger site's open pages."""
    from accounts.models import User
    from games.presence.register import Caller, Register

    callers = [Caller(pk) for pk in share(list(User.objects.values_list("pk", flat=True)), AROUND)]
    register = Register()
    for occasion in ("all arrive at once", "all stay"):
        began = process_time()
        for caller in callers:
            register.hear(caller)
        register.store()
        print(f"{len(callers):,} pages, {occasion}: {1000 * (process_time() - began):.1f} ms")


def measure(connection):
    from django.test import Client

    from accounts import tokens
    from accounts.models import User
    from games.invitations.services import invite
    from games.ratings.seasons import Season
    from tests.lobbies import open_lobby
    from tests.tables import start_game

    ada, opening = User.objects.create_user("ada"), start_game().actions.get().outcome
    headers = {"Authorization": f"Bearer {tokens.issue(ada, 'benchmark')}"}
    client = Client(SERVER_NAME="localhost", headers=headers)
    client.force_login(ada)
    users, lobbies = grow(range(FEW), opening)
    for lobby in lobbies[:5]:
        invite(lobby, lobby.host, ada)
    own = open_lobby(ada)
    large = connection.settings_dict["NAME"]
    small = connection.creation.get_test_db_clone_settings("few")["NAME"]
    switch(connection, large)
    connection.creation.clone_test_db("few", verbosity=0)
    try:
        grow(range(FEW, MANY), opening)
        print(f"{'members':48}{FEW:>9,}{MANY:>9,}  ratio  queries")
        for pattern in PAGES:
            page = pattern.format(season=Season.current().key, player=users[0].pk, lobby=own.pk)
            few, many = milliseconds(client, page, connection, [small, large], process_time)
            counts = [queries(client, page, connection, database) for database in (small, large)]
            print(f"{page:48}{few:6.1f} ms{many:6.1f} ms{many / few:7.2f}  {counts}", flush=True)
        heartbeats()
    finally:
        switch(connection, large)
        connection.creation.destroy_test_db(verbosity=0, suffix="few")


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        measure(connection)
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)


if __name__ == "__main__":
    main()
