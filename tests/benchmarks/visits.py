"""How many visits a four-player game over days needs: `python tests/benchmarks/visits.py`.

Games of Survive are played through the real services, on a throw-away database, with the normal
bot making each player's decisions. A visit is counted each time that the game waits on a player
other than the one who last acted. docs/speed.md has the figures.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import mean

PLAYERS = 4
TARGET = 45


def count_visits(users, seed, *, with_orders):
    """Play one game to its end, and give its visits and turns.

    With orders, a player lays out a plan when the game first waits on them, and no sooner.
    """
    from games import bots
    from games.core import play, snapshots
    from games.core.models import Pace
    from games.orders import plans
    from games.orders import services as orders
    from tests.tables import start_game

    game = start_game(users=users, seed=seed, pace=Pace.DAYS, asks_defences=not with_orders)
    rng, visits, visitor = Random(seed), 0, None
    while not game.is_over:
        now, seat = snapshots.latest(game), game.to_act
        visits += seat != visitor
        visitor, user, view = seat, users[seat - 1], now.view(seat)
        if with_orders and not view.turn:
            orders.set_plan(game.pk, user, plans.suggest(game.rules, view, rng))
        else:
            action = bots.choose("normal", game.rules, view, now.rules.memory(now.state, seat), rng)
            play.submit(game.pk, user, str(action), now.seq)
        game.refresh_from_db()
    return visits, game.turn


def measure(games):
    from accounts.models import User

    users = [User.objects.create_user(f"player{number}") for number in range(PLAYERS)]
    ordered = [count_visits(users, seed, with_orders=True) for seed in range(games)]
    plain = [count_visits(users, games + seed, with_orders=False) for seed in range(games)]
    return {
        "games": games,
        "visits": mean(visits for visits, _turns in ordered),
        "most_visits": max(visits for visits, _turns in ordered),
        "turns": mean(turns for _visits, turns in ordered),
        "plain_visits": mean(visits for visits, _turns in plain),
        "plain_turns": mean(turns for _visits, turns in plain),
    }


def set_up_site(data_dir):
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
    for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        os.environ.pop(name, None)
    os.environ.update(ATLANTIS_DATA_DIR=data_dir, DJANGO_SETTINGS_MODULE="atlantis_site.settings")

    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind (default: 10)")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    with tempfile.TemporaryDirectory(prefix="atlantis-visits-") as data_dir:
        set_up_site(data_dir)
        figures = measure(arguments.games)
    if arguments.json:
        print(json.dumps(figures))
    else:
        print(
            "With plans and standing defences: {visits:.1f} visits a game, for {turns:.1f} turns\n"
            "By the plain rules: {plain_visits:.1f} visits, for {plain_turns:.1f} turns\n"
            "Each is the mean of {games} games.".format(**figures),
            f"The target is at most {TARGET}.",
        )
    return int(figures["visits"] > TARGET)


if __name__ == "__main__":
    sys.exit(main())
