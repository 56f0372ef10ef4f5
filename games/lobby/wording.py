"""What a host has changed, in words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.clocks.wording import pace_of
from games.core.models import Game, Pace
from games.core.models.game import OnTimeout
from games.inbox.models import News
from games.lobby.terms import Terms
from games.wording.rulesets import WORDING


class Difference(NamedTuple):
    heading: str
    was: str
    now: str


def differences(was: Terms, now: Terms) -> list[Difference]:
    before, after = _in_words(was), _in_words(now)
    return [Difference(key, before[key], after[key]) for key in after if before[key] != after[key]]


def of_news(news: News) -> str:
    if not news.details:
        return ""
    sentence = _("{heading}: {now} (before: {was}).")
    changed = differences(news.details["was"], news.details["now"])
    sentences = [sentence.format(**difference._asdict()) for difference in changed]
    if news.details["is_renamed"]:
        sentences.append(_("The table has a new name."))
    return " ".join(sentences)


def _in_words(terms: Terms) -> dict[str, str]:
    game, wording = Game(**terms), WORDING[terms["ruleset"]]
    options = ", ".join(str(wording.options[option].label) for option in game.options)
    on_timeout = _("No clock") if game.pace == Pace.NONE else OnTimeout(game.on_timeout).label
    answer = {True: _("Yes"), False: _("No")}
    return {
        _("Game"): str(wording.title),
        _("Options"): options or _("No options"),
        _("Pace"): pace_of(game),
        _("Rated"): answer[game.is_rated],
        _("Allow bot accounts"): answer[game.allows_bot_accounts],
        _("When time runs out"): str(on_timeout),
        _("Seats"): str(game.size),
        _("Public"): answer[game.is_public],
        _("Allow guests"): answer[game.allows_guests],
        _("Allow spectators"): answer[game.allows_spectators],
        _("Ask me for each defence"): answer[game.asks_defences],
    }
