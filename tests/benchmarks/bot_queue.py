"""A person's bots beside 100 games of bots alone: python -m tests.benchmarks.bot_queue

It starts `serve`, and prints the median time from one move of the person's bots to the next.
"""

import tempfile
from pathlib import Path

from tests.servers import Server

MEASURE = """
import statistics, time
from itertools import pairwise
from games.core.models import Actor
from tests.accounts.factories import UserFactory
from tests.tables import make_any_move, start_game

for _ in range({deserted}):
    start_game(users=["normal"] * 4)
game = start_game(users=["easy", "easy", "normal", UserFactory()], seed=1)
while game.seq < 40:
    time.sleep(0.05)
    game.refresh_from_db()
    if game.to_act == 4:
        make_any_move(game)
rows = pairwise(game.actions.filter(seq__lte=40).order_by("seq"))
waits = [(b.created - a.created).total_seconds() for a, b in rows if b.actor == Actor.BOT]
print(round(1000 * statistics.median(waits)))
"""


def main():
    for deserted in (0, 100):
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
            wait = server.shell(MEASURE.format(deserted=deserted))
        print(f"With {deserted} deserted games: {wait} ms a move, of which 250 are a pause")


if __name__ == "__main__":
    main()
