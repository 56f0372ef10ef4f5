"""Changes of player in a running game: to a bot, back again, or to a substitute with a link."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.blocks import services as blocks
from games.clocks import downtime, stand_ins, vacations
from games.clocks.models import SubstituteLink
from games.core import play, snapshots, subscriptions
from games.core.locking import writing
from games.core.log import Log
from games.core.models import Actor, FormerSitter, Game, Seat, Status
from games.core.refusals import Refused
from games.core.timekeeping import Clocks
from games.engine.actions import Note
from games.engine.course import STOPPED

LINK_LASTS = timedelta(days=7)


def replace(game_id: int, seat: int, user: User | None, actor: Actor) -> None:
    """Put that user in the seat, or a bot. Whom an admin replaces cannot take it back.

    Raises `Refused`.
    """
    with play.appending(game_id, user) as log:
        if log.game.status != Status.RUNNING or log.game.is_imported:
            raise Refused(_("This game is over."))
        if user:
            _seat_substitute(log, seat, user, actor)
            return
        if actor == Actor.ADMIN:
            _change_user(log, log.seat(seat), None)
        stand_ins.take_over(log, seat, None, actor)


def take_back(game_id: int, user: User) -> None:
    with play.appending(game_id) as log:
        stand_ins.dismiss(log, log.playing_seat(user))


def give_up(game: Game, user: User) -> None:
    """For an account that is being deleted. The game must be locked."""
    seat = game.seats.filter(user=user).first()
    if seat is None or game.status != Status.RUNNING:
        return
    actor = Actor.ADMIN if user.is_deleted_by_admin else Actor.PLAYER
    if game.is_shared:
        # Its other players have no way to it but this account.
        with play.appending(game.pk) as log:
            log.append(None, Note(STOPPED), actor)
    elif seat.number and seat.number not in game.resigned:
        replace(game.pk, seat.number, None, actor)


def replace_absent(game_id: int, user: User, seat: int) -> None:
    """Any one of the others may, since the absent player can take the seat back."""
    with play.appending(game_id) as log:
        by, clocks = log.playing_seat(user), log.now.clocks.until(timezone.now())
        if by == seat or not is_absent(clocks, log.seat(seat)):
            raise Refused(_("That player has not kept the table waiting long enough."))
        stand_ins.take_over(log, seat, by, Actor.PLAYER)


def has_sat(user: User, game: Game) -> bool:
    return game.seats.filter(Q(user=user) | Q(former_sitters__user=user)).exists()


def is_absent(clocks: Clocks, seat: Seat) -> bool:
    """Never at a shared device, where a player has no account with which to take the seat back."""
    is_awaited = clocks.is_stalled and seat.number == clocks.waiting_on
    return is_awaited and not seat.bot and not seat.game.is_shared


def may_offer(clocks: Clocks, seat: Seat, by: int) -> bool:
    """One's own seat, an absent player's, or one that a bot has taken from a person."""
    game = seat.game
    if game.is_shared or seat.number in game.resigned:
        return False
    is_vacant = seat.number in clocks.vacated and not _is_emptied_by_admin(seat)
    return seat.number == by or is_vacant or is_absent(clocks, seat)


def _is_emptied_by_admin(seat: Seat) -> bool:
    """Were that seat on offer, a moderator with a friend at the table could open any hand."""
    changes = seat.game.actions.filter(notation=str(Note("replace", seat.number or 0, "bot")))
    return changes.order_by("-seq").values_list("actor", flat=True).first() == Actor.ADMIN


def offer(game_id: int, user: User, seat: int) -> None:
    """Make a link for a substitute, in place of any that this user made for the seat."""
    with play.appending(game_id, user) as log:
        by, clocks = log.playing_seat(user), log.now.clocks.until(timezone.now())
        if user.is_guest:
            raise Refused(_("Sign up to play with other people."))
        if not may_offer(clocks, log.seat(seat), by):
            raise Refused(_("That seat is not free for a substitute."))
        withdraw(game_id, user, seat)
        SubstituteLink.objects.create(seat=log.seat(seat), by=user)


def withdraw(game_id: int, user: User, seat: int) -> None:
    with writing():
        SubstituteLink.objects.filter(seat__game=game_id, seat__number=seat, by=user).delete()


def links_by(user: User, game_id: int) -> QuerySet[SubstituteLink]:
    return _fresh_links().filter(seat__game=game_id, by=user)


def open_link(token: str) -> SubstituteLink | None:
    """A link works only for as long as its sender could make it again."""
    links = _fresh_links().filter(token=token, seat__game__status=Status.RUNNING)
    if link := links.select_related("seat__game", "by").first():
        game = link.seat.game
        clocks = snapshots.latest(game).clocks.until(timezone.now(), downtime.owed_to(game))
        sender = game.seats.filter(user=link.by).exclude(number__in=game.resigned).first()
        if sender and sender.number and may_offer(clocks, link.seat, sender.number):
            return link
    return None


def accept(token: str, user: User) -> Game:
    gone = Refused(_("This seat is no longer on offer."))
    link = open_link(token)
    if link is None:
        raise gone
    with play.appending(link.seat.game_id, user) as log:
        # Again, now that nobody else can take it.
        if open_link(token) is None:
            raise gone
        if user.is_guest:
            raise Refused(_("Sign up to play with other people."))
        if any(seat.user and blocks.between(user, seat.user) for seat in log.seats):
            raise Refused(_("You cannot join this table."))
        assert link.seat.number
        _seat_substitute(log, link.seat.number, user, Actor.PLAYER)
    return log.game


def _fresh_links() -> QuerySet[SubstituteLink]:
    return SubstituteLink.objects.filter(created__gt=timezone.now() - LINK_LASTS)


def _seat_substitute(log: Log, number: int, user: User, actor: Actor) -> None:
    seat = log.seat(number)
    if log.game.is_shared:
        raise Refused(_("This game is played on one device."))
    if any(other.user_id == user.pk for other in log.seats):
        raise Refused(_("Nobody can have two seats at one table."))
    if FormerSitter.objects.filter(seat__game=log.game, user=user).exclude(seat=seat).exists():
        raise Refused(_("Somebody who has had one seat in a game cannot take another."))
    for subscriber in subscriptions.substitute_arriving:
        subscriber(log.game, user)
    _change_user(log, seat, user)
    log.append(None, Note("replace", number, "person"), actor)
    vacations.note_changes(log, [seat])


def _change_user(log: Log, seat: Seat, user: User | None) -> None:
    bot = "" if seat.user_id else seat.bot
    seat.former_sitters.create(user_id=seat.user_id, bot=bot, until=log.now.seq)
    seat.substitute_links.all().delete()
    seat.user, seat.bot, seat.label = user, "", ""
    seat.save(update_fields=["user", "bot", "label"])
