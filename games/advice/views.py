"""The Help tab, which is also a page. All of it is made from the visitor's own view."""

from collections import defaultdict
from fractions import Fraction
from random import Random, SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.allowances import Allowance, TooManyRequests
from games.advice import backs, consulting, hints, threats
from games.advice.explaining import hint_in_words
from games.advice.sketches import sketch
from games.advice.wording import chance_in_words
from games.core import snapshots
from games.core.models import Game
from games.core.pages import is_htmx, personal_page, visit_or_404
from games.core.shared_device import hold_at, viewer_at
from games.engine.hexes import HEXES, Hex
from games.engine.state import View
from games.engine.survey import is_captain
from games.wording.pieces import BACKS, CREATURES, TERRAINS

HINTS = Allowance("hints", most=20, seconds=60)


@personal_page
def advice(request: HttpRequest, game_id: int) -> HttpResponse:
    """`?hex=` adds the threats to that hex, and `?hint` the expert's advice.

    `?hinted=` asks for a hint only while that turn lasts, so that one follows the player's moves.
    """
    visit = visit_or_404(request, game_id)
    game, now = visit.game, snapshots.latest(visit.game)
    view = now.view(viewer_at(visit, now))
    hex = request.GET.get("hex", "").strip().upper()
    if hex and hex not in HEXES:
        return HttpResponseBadRequest(_("That is not a hex."), content_type="text/plain")

    names = {seat.number: seat.name for seat in visit.seats}
    volcano = backs.volcano_chance(game.rules, view)
    context: dict[str, Any] = {
        "game": game,
        "view": view,
        "query": hold_at(visit, now.seq),
        "hexes": HEXES,
        "hex": hex,
        "may_hint": bool(view.legal) and not game.is_rated,
        "volcano": None if volcano is None else chance_in_words(volcano),
        "has_next_turn": view.viewer and view.viewer not in view.resigned,
        "unseen": _unseen(game, view),
        "ships": [(ship, _captains(view, ship, names)) for ship in HEXES if view.ships.get(ship)],
        "empty_ships": [ship for ship in HEXES if view.ships.get(ship) == ()],
    }
    if hex and not game.is_over:
        context |= _threats(game, view, hex)
    wants_hint = "hint" in request.GET or request.GET.get("hinted") == str(view.turn)
    if wants_hint and context["may_hint"]:
        context |= _hint(request, game, view)
    page = "facts" if is_htmx(request) else "page"
    return render(request, f"advice/{page}.html", context)


def _captains(view: View, ship: Hex, names: dict[int | None, str]) -> list[tuple[str, str]]:
    seats = [seat for seat in view.seats if is_captain(view, seat, ship)]
    return [(view.colours[seat - 1][0], names[seat]) for seat in seats]


def _threats(game: Game, view: View, hex: Hex) -> dict[str, Any]:
    danger, rolls = threats.danger(game.rules, view, hex), len(game.rules.box(view.options).rolls)
    return {
        "is_land": hex in view.tiles,
        "any_threat": chance_in_words(Fraction(danger.rolls, rolls)),
        "threats": [
            (threat, CREATURES[threat.creature], chance_in_words(Fraction(threat.rolls, rolls)))
            for threat in danger.threats
        ],
    }


def _unseen(game: Game, view: View) -> list[tuple[str, int, list[tuple[str, str, int]]]]:
    """Each terrain that still matters, how many of it stand, and its unseen backs."""
    by_terrain = defaultdict(list)
    for (terrain, back), count in backs.unseen(game.rules, view).most_common():
        by_terrain[terrain].append((back, str(BACKS[back]), count))
    standing = list(view.tiles.values())
    held = {terrain for hand in view.held.values() for terrain in hand}
    return [
        (str(name), standing.count(terrain), by_terrain[terrain])
        for terrain, name in TERRAINS.items()
        if by_terrain[terrain] and (terrain in standing or terrain in held)
    ]


def _hint(request: HttpRequest, game: Game, view: View) -> dict[str, Any]:
    try:
        HINTS.spend(request.user.pk)
    except TooManyRequests as refusal:
        return {"hint_wait": refusal.retry_after}
    try:
        hint = consulting.consult(hints.hint, game.rules, view, Random(SystemRandom().random()))
    except consulting.Busy:
        return {"is_busy": True}
    return {"hint": sketch(game.rules, view, hint.actions), "hint_reason": hint_in_words(hint)}
