"""Changes of player in a running game: to a bot, back again, or to a substitute with a link."""

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.blocks import services as blocks
from games.clocks import absence, halts, links, stand_ins, vacations
from games.clocks.models import LinkEnd, SubstituteLink
from games.core import play, subscriptions
from games.core.locking import writing
from games.core.log import Log
from games.core.models import Actor, FormerSitter, Game, Seat, Status
from games.core.models.former_sitter import Departure
from games.core.refusals import Refused
from games.engine.actions import Note
from games.engine.course import STOPPED


def replace(game_id: int, seat: int, user: User | None, actor: Actor) -> None:
    """Put that user in the seat, or a bot. Whom an admin replaces cannot take it back.

    Raises `Refused`.
    """
    with play.appending(game_id, user) as log:
        if log.game.status != Status.RUNNING or log.game.is_imported:
            raise Refused(_("This game is over."))
        if seat in log.now.state.resigned:
            raise Refused(_("That seat has resigned, so nobody can play it."))
        why = Departure.ADMIN if actor == Actor.ADMIN else Departure.UNKNOWN
        if user:
            _seat_substitute(log, seat, user, actor, why)
            return
        if actor == Actor.ADMIN and log.seat(seat).user_id:
            _change_user(log, log.seat(seat), None, why)
        stand_ins.take_over(log, seat, None, actor)


def take_back(game_id: int, user: User) -> None:
    """From a bot, or from the threat of a substitute. Whoever could move must do that instead."""
    with play.appending(game_id) as log:
        seat = log.playing_seat(user)
        if log.seat(seat).bot:
            stand_ins.dismiss(log, seat)
        elif absence.stage_of(log.now.clocks.until(timezone.now()), seat):
            if log.game.to_act == seat:
                raise Refused(_("The game has waited too long for you. To play on, make a move."))
            stand_ins.welcome_back(log, seat)


def give_up(game: Game, user: User) -> None:
    """For an account that is being deleted. The game must be locked."""
    seat = game.seats.filter(user=user).first()
    if seat is None or not seat.number or not game.started:
        return
    is_playing = game.status == Status.RUNNING and seat.number not in game.resigned
    actor = Actor.ADMIN if user.is_deleted_by_admin else Actor.PLAYER
    if game.is_shared:
        if game.status == Status.RUNNING:
            # Its other players have no way to it but this account.
            with play.appending(game.pk) as log:
                log.append(None, Note(STOPPED), actor)
        return
    if is_playing or seat.bot:
        # The seat will bear a bot's name, which these rows must not.
        seat.former_sitters.create(until=game.seq, why=Departure.DELETED)
    if is_playing:
        with play.appending(game.pk) as log:
            stand_ins.take_over(log, seat.number, None, actor)


def hand_over(guest: User, user: User) -> None:
    guest.former_seats.update(user=user)
    if not user.vacations.exists():
        guest.vacations.update(user=user)


def replace_absent(game_id: int, user: User, seat: int) -> None:
    """Any one of the others may, since the absent player can take the seat back."""
    with play.appending(game_id) as log:
        by = log.playing_seat(user)
        halts.refuse_if_held(log)
        vacations.note_changes(log, log.seats)
        clocks = log.now.clocks.until(timezone.now())
        if by == seat or not absence.is_absent(clocks, log.seat(seat)):
            raise Refused(_("That player does not count as absent."))
        if seat not in clocks.vacated:
            stand_ins.take_over(log, seat, by, Actor.PLAYER)


def has_sat(user: User, game: Game) -> bool:
    return game.seats.filter(Q(user=user) | Q(former_sitters__user=user)).exists()


def offer(game_id: int, user: User, seat: int) -> None:
    """Make a link for a substitute, in place of any that this user made for the seat."""
    with play.appending(game_id, user) as log:
        by = log.playing_seat(user)
        if user.is_guest:
            raise Refused(_("Sign up to play with other people."))
        vacations.note_changes(log, log.seats)
        if not absence.may_offer(log.now.clocks.until(timezone.now()), log.seat(seat), by):
            raise Refused(_("That seat is not free for a substitute."))
        links.make(log.seat(seat), user.pk)


def withdraw(game_id: int, user: User, seat: int) -> None:
    with writing():
        links_by(user, game_id).filter(seat__number=seat).update(end=LinkEnd.WITHDRAWN)


def links_by(user: User, game_id: int) -> QuerySet[SubstituteLink]:
    return links.unended().filter(seat__game=game_id, by=user)


def accept(token: str, user: User) -> Game:
    game_id = _working_link(token).seat.game_id
    with play.appending(game_id) as log:
        # This table may not have heard of a vacation yet.
        vacations.note_changes(log, log.seats)
    with play.appending(game_id, user) as log:
        # Again, now that nobody else can take it.
        link = _working_link(token)
        halts.refuse_if_held(log)
        if user.is_guest:
            raise Refused(_("Sign up to play with other people."))
        if any(seat.user and blocks.between(user, seat.user) for seat in log.seats):
            raise Refused(_("You cannot join this table."))
        assert link.seat.number
        why = Departure.OWN_LINK if link.by_id == link.seat.user_id else Departure.ABSENCE
        _seat_substitute(log, link.seat.number, user, Actor.PLAYER, why)
        link.end = LinkEnd.USED
        link.save(update_fields=["end"])
    return log.game


def _working_link(token: str) -> SubstituteLink:
    link = links.find(token)
    if link is None:
        raise Refused(_("This seat is no longer on offer."))
    if end := links.end_of(link):
        raise Refused(str(end.label))
    return link


def _seat_substitute(log: Log, number: int, user: User, actor: Actor, why: Departure) -> None:
    seat = log.seat(number)
    if log.game.is_shared:
        raise Refused(_("This game is played on one device."))
    if any(other.user_id == user.pk for other in log.seats):
        raise Refused(_("Nobody can have two seats at one table."))
    if FormerSitter.objects.filter(seat__game=log.game, user=user).exclude(seat=seat).exists():
        raise Refused(_("Somebody who has had one seat in a game cannot take another."))
    for subscriber in subscriptions.substitute_arriving:
        subscriber(log.game, user)
    _change_user(log, seat, user, why)
    log.append(None, Note("replace", number, "person"), actor)
    vacations.note_changes(log, [seat])


def _change_user(log: Log, seat: Seat, user: User | None, why: Departure) -> None:
    bot = "" if seat.user_id else seat.bot
    seat.former_sitters.create(user_id=seat.user_id, bot=bot, until=log.now.seq, why=why)
    seat.substitute_links.filter(end="").update(end=LinkEnd.FILLED)
    seat.user, seat.label = user, ""
    if user:
        seat.bot = ""
    seat.save(update_fields=["user", "bot", "label"])
