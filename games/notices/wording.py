"""What a notice says. Of a seat's secrets, it tells only that a standing order played a tile."""

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import own_address
from games.core import snapshots
from games.core.roster import Roster
from games.inbox.wording import time_left, words_of
from games.notices.models import Kind, Notice, Recipient, Transport
from games.notices.transports.message import Message
from games.screen.recap import recap_of

WITH_A_RECAP = (Kind.TURN, Kind.REMINDER, Kind.FINISHED, Kind.REPLACED, Kind.CLOCK)


def compose(notice: Notice, recipient: Recipient) -> Message:
    name, site = notice.user.username, _site(notice, recipient)
    if notice.news:
        subject, detail, path = words_of(notice.news)
    elif game := notice.game:
        is_turn = notice.kind == Kind.TURN
        subject = _("Your turn in {game}") if is_turn else _("Your time is running out in {game}")
        subject = subject.format(game=game.name)
        detail, path = time_left(game, notice.user), game.get_absolute_url()
    else:
        path = reverse("games:notice_settings")
        return Message(name, _("A test from Atlantis"), site, path, _("Notices reach you here."))
    return Message(
        name,
        " ".join(subject.split()),
        site,
        path or reverse("games:inbox"),
        detail,
        _recap(notice),
        notice.game_id,
        notice.news.reason if notice.news else "",
    )


def _site(notice: Notice, recipient: Recipient) -> str:
    """An address that is right wherever the notice is read, or none."""
    if public := own_address.public():
        return public
    if own_address.is_ours(recipient.site):
        return recipient.site
    # A host may say that the site is for this machine alone, but a channel's readers are not at it.
    return str(settings.SITE_URL) if notice.transport == Transport.MAIL else ""


def _recap(notice: Notice) -> tuple[str, ...]:
    game = notice.game
    if game and notice.kind in WITH_A_RECAP and notice.transport == Transport.MAIL:
        roster = Roster.of_game(game)
        for seat, stay in roster.at().items():
            if stay.user_id == notice.user_id:
                recap = recap_of(game, snapshots.latest(game), seat, roster)
                return tuple(recap.lines) if recap else ()
    return ()
