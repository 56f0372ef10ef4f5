"""Talk at a table, among those who sit at it."""

import hashlib
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts.allowances import Allowance, TooManyRequests
from accounts.models import User
from games.blocks import services as blocks
from games.chat.models import MAX_LINE_LENGTH, ChatLine, ChatReader
from games.core.access import Visit
from games.core.announcing import announce, company_group_of
from games.core.locking import writing
from games.core.models import Game
from games.core.refusals import Refused

LINES_SHOWN = 200
MAX_LINES_EACH = 1000
LINES_SAID = Allowance("chat", most=20, seconds=60)


class Chat(NamedTuple):
    lines: list[ChatLine]
    last_read: int
    is_muted: bool
    unread: int
    is_deserted: bool
    """Nobody else is left to read a line."""

    @property
    def fingerprint(self) -> str:
        """Changes with what there is to read, so that a page that polls is sent only news."""
        lines = [(line.pk, str(line.user), line.is_hidden) for line in self.lines]
        shown = (lines, self.is_muted, self.is_deserted)
        return hashlib.blake2s(repr(shown).encode(), digest_size=8).hexdigest()


def has_chat(visit: Visit) -> bool:
    """Only for the seated, and only where there is someone to talk to or something was said."""
    people = sum(seat.user_id is not None for seat in visit.seats)
    return visit.is_seated and (people > 1 or visit.game.chat.exists())


def say(game: Game, user: User, text: str) -> None:
    text = " ".join("".join(filter(_is_writing, text)).split())
    if not text:
        raise Refused(_("Write something first."))
    if len(text) > MAX_LINE_LENGTH:
        raise Refused(_("A line is at most %(limit)d characters.") % {"limit": MAX_LINE_LENGTH})
    try:
        LINES_SAID.spend(user.pk)
    except TooManyRequests as refusal:
        limit = _("At most %(limit)d lines a minute.") % {"limit": LINES_SAID.most}
        raise Refused(f"{limit} {refusal.advice}") from None
    with writing(user):
        if _is_deserted(game, user):
            raise Refused(_("Nobody else is left at this table to read that."))
        if game.chat.filter(user=user).count() >= MAX_LINES_EACH:
            raise Refused(_("At most %(limit)d lines in one game.") % {"limit": MAX_LINES_EACH})
        game.chat.create(user=user, text=text)
        _announce(game.pk)


def _is_deserted(game: Game, user: User) -> bool:
    return not game.seats.exclude(user=None).exclude(user=user).exists()


def _is_writing(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in ("Cc", "Cs")


def hide(line: ChatLine) -> None:
    line.is_hidden = True
    with writing():
        line.save(update_fields=["is_hidden"])
        _announce(line.game_id)


def take_name_off(game: Game, user: User) -> None:
    """Their account is being deleted, which the pages that are open should show too."""
    ChatLine.objects.filter(game=game.pk, user=user).update(user=None)
    _announce(game.pk)


def chat_for(game: Game, user: User) -> Chat:
    reader = ChatReader.objects.filter(game=game, user=user).first() or ChatReader()
    is_deserted = _is_deserted(game, user)
    if reader.is_muted:
        return Chat([], reader.last_read, is_muted=True, unread=0, is_deserted=is_deserted)
    lines = game.chat.exclude(user__in=blocks.blocked_by(user)).select_related("user")
    newest = list(lines.order_by("-pk")[:LINES_SHOWN])
    unread = sum(
        line.pk > reader.last_read and line.user_id != user.pk and not line.is_hidden
        for line in newest
    )
    return Chat(
        newest[::-1], reader.last_read, is_muted=False, unread=unread, is_deserted=is_deserted
    )


def mark_read(game: Game, user: User) -> None:
    newest = game.chat.order_by("pk").last()
    _set_reader(game, user, last_read=newest.pk if newest else 0)


def mute(game: Game, user: User, *, is_muted: bool) -> None:
    _set_reader(game, user, is_muted=is_muted)


def _set_reader(game: Game, user: User, **fields: object) -> None:
    with writing(user):
        ChatReader.objects.update_or_create(game=game, user=user, defaults=fields)


def _announce(game_id: int) -> None:
    announce(company_group_of(game_id), {"type": "chat.changed"})
