"""A reason as sentences. It needs no site, so the `review` command uses it too."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.advice.cruxes import Crux
from games.advice.hints import Hint
from games.advice.reasons import Fate, Plight, Reason
from games.advice.verdicts import Slip
from games.advice.wording import advice_in_words
from games.engine.notation import parse
from games.engine.state import Step
from games.wording.explorers import explorer_name
from games.wording.pieces import CREATURES


def slip_in_words(slip: Slip | None, own_values: bool = False) -> str:
    """With `own_values`, the reader is the one who played it."""
    if slip is None:
        return _("No better way was found.")
    if (reason := slip.reason) is None:
        return _("No one piece’s fate explains it. The gain is made up of small ones.")
    who = _who(reason, own_values)
    played = _played(reason.worse).format(who=who, hex=reason.worse.hex)
    return _joined(played, _hunted(reason), _instead(reason, slip.crux), _odds(reason))


def hint_in_words(hint: Hint) -> str:
    if (reason := hint.reason) is None:
        return ""
    otherwise = _("If you do nothing") if hint.is_beside_nothing else _("After the worst choice")
    who = _who(reason, own_values=True)
    if reason.better.plight in (Plight.SAFE, Plight.LOST):
        outcome = _("This brings {who} to safety.") if reason.better.safety else _("{who} is lost.")
    elif _is_a_rivals(reason):
        outcome = _("This way, your rival’s {who} is saved only {odds}.")
    else:
        outcome = _("This way, {who} is saved {odds}.")
    better, worse = _times(reason)
    return _joined(
        capfirst(outcome.format(who=who, odds=better)),
        _("{otherwise}, it is saved {odds}.").format(otherwise=otherwise, odds=worse),
        _hunted(reason, is_real=False),
    )


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _who(reason: Reason, own_values: bool) -> str:
    name = explorer_name(reason.explorer)
    if reason.value is None:
        return name
    text = _("your {value} ({name})") if own_values else _("{name} (worth {value})")
    return text.format(name=name, value=reason.value)


def _played(fate: Fate) -> str:
    return {
        Plight.SAFE: _("This brought {who} to safety."),
        Plight.LOST: _("This lost {who}."),
        Plight.ATTACKED: _("This attacked {who} on {hex}."),
        Plight.STANDING: _("This left {who} standing on {hex}."),
        Plight.SINKING: _("This sank {hex} under {who}."),
        Plight.ABOARD: _("This left {who} aboard the ship on {hex}."),
        Plight.SWIMMING: _("This left {who} swimming on {hex}."),
        Plight.ESCORTED: _("This left {who} with a dolphin on {hex}."),
    }[fate.plight]


def _hunted(reason: Reason, is_real: bool = True) -> str:
    """A creature is not what went wrong if it hunts a rival, or the better way is as exposed."""
    worse, better = reason.worse, reason.better
    is_as_exposed = better.hunter and better.rolls >= worse.rolls
    if worse.hunter is None or is_as_exposed or _is_a_rivals(reason):
        return ""
    creature, origin = worse.hunter
    if is_real:
        text = _("That is within reach of the {creature} on {origin}.")
    else:
        text = _("It would be within reach of the {creature} on {origin}.")
    return text.format(creature=CREATURES[creature], origin=origin)


def _instead(reason: Reason, crux: Crux | None) -> str:
    worse, better = reason.worse, reason.better
    if not reason.is_same_place:
        return {
            Plight.SAFE: _("The better way brings it to safety."),
            Plight.LOST: _("The better way puts it out of the game."),
            Plight.ATTACKED: _("The better way attacks it on {hex}."),
            Plight.STANDING: _("The better way has it standing on {hex}."),
            Plight.SINKING: _("The better way sinks {hex} under it."),
            Plight.ABOARD: _("The better way has it aboard the ship on {hex}."),
            Plight.SWIMMING: _("The better way has it swimming on {hex}."),
            Plight.ESCORTED: _("The better way has it with a dolphin on {hex}."),
        }[better.plight].format(hex=better.hex)
    if worse.hunter and not better.hunter and not _is_a_rivals(reason):
        return _("The better way leaves nothing that can reach it.")
    if better.hunter and not worse.hunter and _is_a_rivals(reason):
        text = _("The better way puts it within reach of the {creature} on {origin}.")
        return text.format(creature=CREATURES[better.hunter[0]], origin=better.hunter[1])
    if crux is None:
        return _("The better way leaves it there, and changes what is around it.")
    if crux.was_played:
        text = _("The better way has it there too, but without this step: “{step}”")
    else:
        text = _("The better way has it there too, but with this step: “{step}”")
    return text.format(step=advice_in_words(parse(crux.step), Step.MOVE))


def _odds(reason: Reason) -> str:
    better, worse = _times(reason)
    if reason.better.plight in (Plight.SAFE, Plight.LOST):
        return _("As played, it is saved {worse}.").format(worse=worse)
    if reason.worse.plight in (Plight.SAFE, Plight.LOST):
        return _("It is then saved {better}.").format(better=better)
    if _is_a_rivals(reason):
        text = _("It is a rival’s, and is then saved only {better}, against {worse}.")
    else:
        text = _("It is then saved {better}, against {worse}.")
    return text.format(better=better, worse=worse)


def _is_a_rivals(reason: Reason) -> bool:
    return reason.better.safety < reason.worse.safety


def _times(reason: Reason) -> list[str]:
    """Out of ten, unless that would hide the difference or pass for a certainty."""
    fates = reason.better, reason.worse
    tenths = {round(10 * fate.safety) for fate in fates}
    is_open = (fate for fate in fates if fate.plight not in (Plight.SAFE, Plight.LOST))
    is_fine = len(tenths) == 1 or any(round(10 * fate.safety) in (0, 10) for fate in is_open)
    total = 100 if is_fine else 10
    counts = [round(total * fate.safety) for fate in fates]
    return [
        ngettext("%(count)d time in %(total)d", "%(count)d times in %(total)d", count)
        % {"count": count, "total": total}
        for count in counts
    ]
