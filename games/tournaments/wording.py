"""What a tournament's news and record say: plain text, in which names stand unescaped."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.inbox.models import News
from games.inbox.wording import Words
from games.tournaments.models import Happening, TournamentEvent
from games.tournaments.news import Personal
from games.tournaments.sheet import Sheet
from games.tournaments.terms import A_DAY
from games.wording.notes import span

HEADLINES: Mapping[str, str] = {
    Happening.CHANGED: gettext_noop("The organiser has changed the terms of {tournament}"),
    Happening.CHECK_IN: gettext_noop("The check-in for {tournament} is open"),
    Happening.PAIRED: gettext_noop("Round {round} of {tournament} has begun"),
    Happening.BREAK: gettext_noop("Round {round} of {tournament} is over"),
    Happening.EXTENDED: gettext_noop("Round {round} of {tournament} has been extended"),
    Happening.CORRECTED: gettext_noop("The organiser has corrected a result in {tournament}"),
    Happening.VOIDED: gettext_noop("An admin has declared a game in {tournament} void"),
    Happening.REMOVED: gettext_noop("The organiser has removed {name} from {tournament}"),
    Happening.FINISHED: gettext_noop("{tournament} has its final standings"),
    Happening.CANCELLED: gettext_noop("{tournament} has been cancelled"),
    Personal.BYE: gettext_noop("You have a bye in round {round} of {tournament}"),
    Personal.SITTING_OUT: gettext_noop("You sit out round {round} of {tournament}"),
    Personal.LEFT_OUT: gettext_noop("{tournament} has started without you"),
    Personal.NO_SHOW: gettext_noop("You missed your game in {tournament}"),
    Personal.EXPELLED: gettext_noop("The organiser has removed you from {tournament}"),
    Personal.NOT_IN_FINAL: gettext_noop("The final table of {tournament} has begun"),
    Personal.YOURS_TO_BEGIN: gettext_noop("The next round of {tournament} is yours to begin"),
}
_DETAILS: Mapping[str, str] = {
    Happening.CHECK_IN: gettext_noop("Only those who check in get a table in the first round."),
    Happening.BREAK: gettext_noop("The organiser begins the next one."),
    Happening.EXTENDED: gettext_noop("It lasts {span} longer."),
    Happening.CORRECTED: gettext_noop("It is that of table {table} in round {round}."),
    Happening.VOIDED: gettext_noop("Table {table} in round {round} now counts as a tie."),
    Personal.BYE: gettext_noop("It counts for as many points as a win."),
    Personal.SITTING_OUT: gettext_noop("You were away when it was paired. You are still entered."),
    Personal.LEFT_OUT: gettext_noop("You had not checked in. You can rejoin for any later round."),
    Personal.NO_SHOW: gettext_noop("You get no more tables unless you rejoin."),
    Personal.NOT_IN_FINAL: gettext_noop("You are not at it, so you have no more games to play."),
}
_WHY_CANCELLED = {
    "organiser": gettext_noop("Its organiser has left the site."),
    "players": gettext_noop("Too few players came."),
    "admin": gettext_noop("An admin has cancelled it."),
    "age": gettext_noop("Its organiser never started it."),
}


def words_of(news: News) -> Words:
    name = str(news.person) if news.person else _("Former player")
    return Words(*say(news.kind, news.title, name, news.details), news.path)


def say(kind: str, tournament: str, name: str, details: Mapping[str, Any]) -> tuple[str, str]:
    """A headline, and any sentence that follows it."""
    headline, detail = HEADLINES[kind], _DETAILS.get(kind, "")
    if kind == Happening.PAIRED and details["is_final"]:
        headline = HEADLINES[Personal.NOT_IN_FINAL]
    if details.get("is_early"):
        detail = gettext_noop("It ended early, because fewer than two players were left.")
    detail = _WHY_CANCELLED.get(details.get("why", ""), detail)
    values = {**details, "tournament": tournament, "name": name}
    values["span"] = length(details.get("minutes", 0))
    return _(headline).format(**values), _(detail).format(**values) if detail else ""


def lines_of(event: TournamentEvent, sheet: Sheet) -> list[str]:
    """For the tournament's own page, where a correction shows what it changed."""
    name, details = event.entrant.name if event.entrant else _("Former player"), event.details
    headline, detail = say(event.kind, sheet.tournament.name, name, details)
    lines = [headline, detail] if detail else [headline]
    if event.kind == Happening.CORRECTED:
        players = sheet.tables[details["round"]][details["table"] - 1].entrants
        for player, *places in zip(players, details["before"], details["after"], strict=True):
            if places[0] != places[1]:
                before, after = (place or _("forfeit") for place in places)
                change = {"name": sheet.entrants[player].name, "before": before, "after": after}
                lines.append(_("{name}: from {before} to {after}.").format(**change))
    return lines


def length(minutes: int) -> str:
    """Exactly, where `span` would call 35 days a month."""
    days, rest = divmod(minutes, A_DAY)
    parts = [ngettext("%d day", "%d days", days) % days] if days else []
    return ", ".join([*parts, span(rest * 60)] if rest else parts)


def rounded(points: Fraction) -> float:
    return round(float(points), 3)


def figure(points: Fraction) -> str:
    """Such as 3, 1.5 or 2.25, in the reader's way of writing numbers."""
    return number_format(f"{float(points):.2f}".rstrip("0").rstrip("."))
