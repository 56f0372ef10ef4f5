import json
import re

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from games.admin.read_only import ReadOnlyAdmin
from games.models import Action, Actor

WITHHELD = _("hidden until the game ends")


def _is_open(action: Action) -> bool:
    return action.game.is_over


@admin.register(Action)
class ActionAdmin(ReadOnlyAdmin):
    list_display = ["seq", "game", "seat", "made_by", "action", "created"]
    list_select_related = ["game"]
    fields = ["game", "seq", "seat", "made_by", "action", "chance", "created", "row_hash"]
    lookups = frozenset(["game"])
    ordering = ["-game_id", "seq"]

    @admin.display(description=_("made by"))
    def made_by(self, action: Action) -> str:
        if action.actor == Actor.STANDING_ORDER and not _is_open(action):
            return str(Actor.PLAYER.label)
        return action.get_actor_display()

    @admin.display(description=_("action"))
    def action(self, action: Action) -> str:
        if _is_open(action):
            return action.notation
        return re.sub(r"^(place( [a-z]+)?) \d+", r"\1 ?", action.notation)

    @admin.display(description=_("outcome"))
    def chance(self, action: Action) -> str:
        if "layout" in action.outcome and not _is_open(action):
            return str(WITHHELD)
        return json.dumps(action.outcome)

    @admin.display(description=_("hash"))
    def row_hash(self, action: Action) -> str:
        """With six values to try, a placed one could be read from its row's hash."""
        return action.hash if _is_open(action) else str(WITHHELD)
