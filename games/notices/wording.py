"""What a notice says. It has a spectator's view, so not even its own seat's secrets leave."""

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from accounts import own_address
from games.core import snapshots
from games.core.models import Game, Seat, Status
from games.engine.course import STOPPED
from games.notices.models import Kind, Notice, Recipient, Transport
from games.notices.timing import last_action
from games.notices.transports.message import Message
from games.wording.narration import narrate

RECAP_LINES = 40


def compose(notice: Notice, recipient: Recipient) -> Message:
    name, game = notice.user.username, notice.game
    site = _site(notice, recipient)
    if game is None:
        path = reverse("games:notice_settings")
        return Message(name, _("A test from Atlantis"), site, path, _("Notices reach you here."))
    subject = " ".join(_subject(notice, game).split())
    if notice.kind == Kind.INVITED:
        # Not the invite link, with which anyone who reads the channel could take the seat.
        return Message(name, subject, site, reverse("games:home"), game_id=game.pk)
    seats = list(game.seats.select_related("user"))
    names = {seat.number: seat.name for seat in seats if seat.number}
    own = next(seat for seat in seats if seat.user_id == notice.user_id)
    recap = () if notice.kind == Kind.STARTED else _recap(game, own, names)
    detail = _detail(notice, game, names)
    return Message(name, subject, site, game.get_absolute_url(), detail, recap, game.pk)


def _site(notice: Notice, recipient: Recipient) -> str:
    """An address that is right wherever the notice is read, or none."""
    if public := own_address.public():
        return public
    if own_address.is_ours(recipient.site):
        return recipient.site
    # A host may say that the site is for this machine alone, but a channel's readers are not at it.
    return str(settings.SITE_URL) if notice.transport == Transport.MAIL else ""


def _subject(notice: Notice, game: Game) -> str:
    subjects: dict[str, str] = {
        Kind.TURN: _("Your turn in {game}"),
        Kind.REMINDER: _("Your time is running out in {game}"),
        Kind.INVITED: _("{host} invites you to {game}"),
        Kind.STARTED: _("{game} has started"),
        Kind.FINISHED: _("{game} is over"),
        Kind.VOTE: _("Your vote is wanted in {game}"),
        Kind.REPLACED: _("A bot has your seat in {game}"),
    }
    host = notice.by.username if notice.by else _("Former player")
    return subjects[notice.kind].format(game=game.name, host=host)


def _detail(notice: Notice, game: Game, names: dict[int, str]) -> str:
    if notice.kind == Kind.STARTED:
        return _("At the table: {names}.").format(names=get_text_list([*names.values()], _("and")))
    if notice.kind == Kind.VOTE:
        is_to_stop = notice.occasion.startswith(STOPPED)
        return _("It is on ending the game.") if is_to_stop else _("It is on pausing the game.")
    if notice.kind == Kind.REPLACED:
        return _("You can take it back.")
    if game.status == Status.FINISHED and game.result:
        winners = get_text_list([names[seat] for seat in game.result["winners"]], _("and"))
        return _("Won by {names}.").format(names=winners) if winners else _("Nobody won.")
    if game.is_over:
        return _("It ended without a result.")
    if game.deadline:
        local = timezone.localtime(game.deadline, notice.user.zone)
        return _("You have until {time}.").format(time=date_format(local, "l j F, H:i T"))
    return ""


def _recap(game: Game, seat: Seat, names: dict[int, str]) -> tuple[str, ...]:
    last = last_action(game, seat)
    entries = snapshots.entries(game, None, since=last.seq if last else 0)
    lines = [line.text for entry in entries for line in narrate(entry.events, entry.seat, names)]
    return ("…", *lines[-RECAP_LINES:]) if len(lines) > RECAP_LINES else tuple(lines)
