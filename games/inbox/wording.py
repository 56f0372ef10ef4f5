"""What news says: plain text, in which names stand unescaped."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from games.core import due
from games.core.log import control_of
from games.core.models import Game
from games.core.models.former_sitter import Departure
from games.core.models.game import OnTimeout
from games.core.roster import Roster
from games.core.timekeeping import TABLES_PAUSE
from games.engine.course import STOPPED
from games.inbox.lapsing import has_lapsed
from games.inbox.models import Kind, News
from games.wording.notes import next_timeout_costs, span

HEADLINES: Mapping[Kind, str] = {
    Kind.STARTED: gettext_noop("{game} has started"),
    Kind.FINISHED: gettext_noop("{game} is over"),
    Kind.STOPPED: gettext_noop("{game} has been stopped"),
    Kind.VOID: gettext_noop("An admin has declared {game} void"),
    Kind.RESIGNED: gettext_noop("{name} has resigned from {game}"),
    Kind.VOTE_OPENED: gettext_noop("Your vote is wanted in {game}"),
    Kind.VOTE_CLOSED: gettext_noop("{name} has closed the vote in {game}"),
    Kind.PAUSED: gettext_noop("{game} is paused"),
    Kind.RESUMED: gettext_noop("The pause in {game} is over"),
    Kind.TIMED_OUT: gettext_noop("Your time ran out in {game}"),
    Kind.EXTENDED: gettext_noop("An admin has given {name} more time in {game}"),
    Kind.VACATION_BEGAN: gettext_noop("{name} is on vacation from {game}"),
    Kind.VACATION_ENDED: gettext_noop("{name} is back from vacation in {game}"),
    Kind.REVEALED: gettext_noop("An admin looked at the secrets of {game}"),
    Kind.ABSENCE_WARNING: gettext_noop("You could soon lose your seat in {game}"),
    Kind.ABSENT: gettext_noop("The others can now replace you in {game}"),
    Kind.OTHER_ABSENT: gettext_noop("{name} can now be replaced in {game}"),
    Kind.BOT_IN_MY_SEAT: gettext_noop("A bot has your seat in {game}"),
    Kind.BOT_IN_A_SEAT: gettext_noop("A bot now plays for {name} in {game}"),
    Kind.SEAT_LOST: gettext_noop("You no longer have a seat in {game}"),
    Kind.SEAT_GIVEN: gettext_noop("An admin has given you a seat in {game}"),
    Kind.SUBSTITUTE: gettext_noop("{name} has taken over a seat in {game}"),
    Kind.RETURNED: gettext_noop("{name} is back in {game}"),
    Kind.INVITED: gettext_noop("{name} invites you to {game}"),
    Kind.REMATCH: gettext_noop("{name} offers a rematch of {game}"),
    Kind.INVITATION_DECLINED: gettext_noop("{name} will not be joining {game}"),
    Kind.INVITATION_WITHDRAWN: gettext_noop("Your invitation to {game} has been withdrawn"),
    Kind.JOINED: gettext_noop("{name} has joined {game}"),
    Kind.LEFT: gettext_noop("{name} has left {game}"),
    Kind.READY: gettext_noop("{game} is ready for you to start"),
    Kind.REMOVED: gettext_noop("{name} has removed you from {game}"),
    Kind.HOSTING: gettext_noop("You are now the host of {game}"),
    Kind.TERMS_CHANGED: gettext_noop("{name} has changed the terms of {game}"),
    Kind.ASKED_AGAIN: gettext_noop("{game} has new terms. Are you still in?"),
    Kind.CANCELLED: gettext_noop("The lobby {game} has been cancelled"),
    Kind.MISSED: gettext_noop("{game} has started without you"),
    Kind.REPORT_ANSWERED: gettext_noop("Your report has been answered"),
    Kind.LINE_HIDDEN: gettext_noop("An admin has hidden a chat line of yours in {game}"),
    Kind.SUSPENDED: gettext_noop("Your account has been suspended"),
    Kind.REINSTATED: gettext_noop("Your account has been reinstated"),
}
_LEADING_NOWHERE = (Kind.REMOVED, Kind.CANCELLED, Kind.INVITATION_WITHDRAWN, Kind.MISSED)

details: dict[Kind, Callable[[News], str]] = {}
"""A feature adds the kinds whose details only it can put into words."""


class Words(NamedTuple):
    headline: str
    detail: str
    path: str
    """Empty if there is nothing to open."""


worders: dict[str, Callable[[News], Words]] = {}
"""By kind, for news that a feature words itself. None of them may make a query."""


def words_of(news: News) -> Words:
    """For a list, take the news from `reading.news_of`, which fetches what this needs."""
    if worder := worders.get(news.kind):
        return worder(news)
    kind, game = Kind(news.kind), news.game
    name = news.person.display_name if news.person else _("Former player")
    headline = _(HEADLINES[kind]).format(game=game.name if game else "", name=name)
    if game is None:
        return Words(headline, "", reverse("games:reports") if kind is Kind.REPORT_ANSWERED else "")
    path = "" if kind in _LEADING_NOWHERE else game.get_absolute_url()
    return Words(headline, _detail(news, game, name), path)


def time_left(game: Game, user: User) -> str:
    """For whoever is to act, and empty for everyone else."""
    deadline = due.deadline_of(game)
    if not deadline or not any(
        seat.user_id == user.pk and seat.number == game.to_act for seat in game.seats.all()
    ):
        return ""
    return _until(deadline, user)


def _until(deadline: datetime, user: User) -> str:
    local = timezone.localtime(deadline, user.zone)
    return _("You have until {time}.").format(time=date_format(local, _("l j F, H:i T")))


def _detail(news: News, game: Game, name: str) -> str:
    word = news.details.get("word")
    match Kind(news.kind):
        case _ if has_lapsed(news, game):
            return _("That no longer applies.")
        case kind if kind in details:
            return details[kind](news)
        case Kind.STARTED:
            seats = game.seats.all()
            roster = Roster.of(seats, (one for seat in seats for one in seat.former_sitters.all()))
            names = get_text_list([*roster.names(0).values()], _("and"))
            return _("At the table: {names}.").format(names=names)
        case Kind.FINISHED if game.result:
            winners = [s.name for s in game.seats.all() if s.number in game.result["winners"]]
            names = get_text_list([*winners], _("and"))
            return _("Won by {names}.").format(names=names) if winners else _("Nobody won.")
        case Kind.STOPPED if word == "time":
            return _("Its time was up, so it ended as it stood.")
        case Kind.STOPPED | Kind.VOID:
            return _("It ended without a result.")
        case Kind.VOTE_OPENED if word == STOPPED:
            return _("{name} would like to stop the game.").format(name=name)
        case Kind.VOTE_OPENED:
            return _("{name} would like to pause.").format(name=name)
        case Kind.VOTE_CLOSED:
            return _("The game goes on.")
        case Kind.PAUSED if word == TABLES_PAUSE:
            return _("The admin’s pause is over. The table’s own goes on until a player ends it.")
        case Kind.PAUSED if news.details.get("by_admin"):
            return _("An admin paused it, and only an admin can end the pause.")
        case Kind.PAUSED:
            return _("No clock runs. Any player may end the pause.")
        case Kind.RESUMED | Kind.SEAT_GIVEN if game.seq == news.seq:
            return time_left(game, news.user)
        case Kind.TIMED_OUT:
            return _after_timeout(game)
        case Kind.EXTENDED | Kind.VACATION_BEGAN:
            return _("For {span}.").format(span=span(int(word or 0)))
        case Kind.ABSENCE_WARNING | Kind.ABSENT:
            return _how_to_keep_the_seat(news)
        case Kind.OTHER_ABSENT if word == "bot":
            return _("You can find a substitute to take over from the bot.")
        case Kind.OTHER_ABSENT:
            return _("You can let a bot play, find a substitute or vote to stop.")
        case Kind.BOT_IN_MY_SEAT:
            return _("You can take it back.")
        case Kind.SEAT_LOST:
            return str(Departure(news.details.get("why", "")).label)
    return ""


def _how_to_keep_the_seat(news: News) -> str:
    if news.details.get("word") == "bot":
        advice = _("A bot has long been playing for you. Take your seat back to keep it.")
    elif news.kind == Kind.ABSENT:
        advice = _("Make a move before they do, and your seat stays yours.")
    else:
        advice = _("The table has waited a long time for you. Make a move to keep your seat.")
    until = news.details.get("until")
    return f"{advice} {_until(datetime.fromisoformat(until), news.user)}" if until else advice


def _after_timeout(game: Game) -> str:
    cost = next_timeout_costs(control_of(game))
    covered = _("A bot played that turn.")
    return f"{covered} {cost}" if game.on_timeout == OnTimeout.SEAT else cost
