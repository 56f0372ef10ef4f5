"""What a table's page and a lesson's have in common: one screen, drawn and in words."""

from typing import Any

from django.http import JsonResponse

from games.core.snapshots import Snapshot
from games.drawing.board import draw_board
from games.engine.pieces import Seat
from games.engine.routes import routes
from games.engine.ruleset import Ruleset
from games.screen.screen import Screen
from games.wording.board import describe_board
from games.wording.controls import control_words
from games.wording.rulesets import WORDING


def page_context(rules: Ruleset[Any], screen: Screen) -> dict[str, Any]:
    return words_context(rules, screen) | {
        "wording": WORDING[rules.name],
        "seq": screen.seq,
        "board": draw_board(rules.board, screen.scene),
        "header": screen.header(),
        "panels": {key: panel.draw() for key, panel in screen.panels.items()},
        "colours": screen.view.colours,
        "log": screen.log(),
        "latest": screen.latest(),
        "words": control_words(),
    }


def words_context(rules: Ruleset[Any], screen: Screen) -> dict[str, Any]:
    """The board and the legal actions as text."""
    return {
        "sections": describe_board(rules.board, screen.view),
        "plain_actions": screen.plain_actions(),
    }


def reach_response(now: Snapshot, viewer: Seat | None) -> JsonResponse:
    """Everywhere that the viewer's pieces can go, as static/table/choices.js reads it."""
    listed = [
        (",".join(map(str, route.actions)), route.lost, route.tipped, route.is_final)
        for route in routes(now.rules, now.view(viewer))
    ]
    return JsonResponse({"seq": now.seq, "routes": listed})
