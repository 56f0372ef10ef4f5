"""Whatever happens, everything that shows a deadline shows the same one."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from django.utils.formats import date_format

from games.api import replies
from games.clocks import deadlines, downtime, halts, vacations
from games.clocks.status import ClockStatus
from games.core import access, due, game_lists
from games.core.models import Actor, Game
from games.core.refusals import Refused
from games.inbox.wording import time_left
from games.lobby.cards import card_of
from tests.clocks.passing import clocks_of, pass_time
from tests.tables import make_any_move, player, start_game


def the_deadline(game):
    user, fresh = player(game, 1), Game.objects.get(pk=game.pk)
    deadline = due.deadline_of(fresh)
    assert ClockStatus.of(access.visit(game.pk, user), user.pk).deadline == deadline
    assert card_of(game_lists.with_seats().get(pk=game.pk), user.pk).deadline == deadline
    assert replies.summary(fresh, user).deadline == deadline
    # The clocks come from the log alone, and they decide when time is up.
    assert clocks_of(game).deadline == deadline
    if deadline:
        mail = time_left(fresh, player(game, fresh.to_act))
        assert date_format(timezone.localtime(deadline, user.zone), "j F, H:i") in mail
    return deadline


@pytest.mark.parametrize("seed", range(8))
def test_over_a_random_run(traveller, seed):
    rng, game = Random(seed), start_game(pace="days", days=2, seed=seed)
    downtime.beat()
    for _ in range(40):
        before, seat = the_deadline(game), rng.choice((1, 2))
        span = timedelta(minutes=rng.randrange(1, 1800))
        match rng.choice(("move", "pause", "vacation", "back", "extend", "outage", "wait")):
            case "move" if not game.is_paused:
                make_any_move(game)
            case "pause" | "move":
                (halts.resume if game.is_paused else halts.pause)(game.pk, Actor.ADMIN)
            case "vacation":
                with suppress(Refused):
                    vacations.begin(player(game, seat), rng.randint(1, 3))
            case "back":
                vacations.end(player(game, seat))
            case "extend":
                deadlines.extend(game.pk, seat, span, Actor.ADMIN)
            case "outage":
                traveller.shift(span)
                assert the_deadline(game) == (before and before + span)
                if rng.random() < 0.5:
                    deadlines.extend(game.pk, 3 - (game.to_act or 1), span, Actor.ADMIN)
                downtime.beat()
                assert the_deadline(game) == (before and before + span)
            case "wait":
                pass_time(traveller, seconds=span.total_seconds())
                assert the_deadline(game) == (
                    before if before and before > timezone.now() else None
                )
