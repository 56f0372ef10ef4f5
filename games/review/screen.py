"""An attempt as the board page shows it."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.core.access import Visit
from games.core.models import Game, Seat
from games.review.attempt import Attempt
from games.review.slips import remembered_view
from games.screen.panels import Bar, Prompt, Who, panels
from games.screen.screen import Screen

_PANELS = ("bar", "dice", "hand", "ending")


class AttemptScreen(Screen):
    """The screen of a table that is never saved, and that stands still once the turn is over."""

    def __init__(self, attempt: Attempt, names: Mapping[int, str]) -> None:
        seats = tuple(Seat(number=number, label=name) for number, name in names.items())
        super().__init__(Visit(Game(), seats, attempt.seat), attempt.now)
        self.view = remembered_view(attempt.now.rules, attempt.now.state, attempt.seat)
        if attempt.is_over:
            self.view, self.may_undo = replace(self.view, legal=()), False
            self.panels = panels(self.view, self.names)
            who, prompt = Who(_("The turn is over")), Prompt(_("The coach’s verdict is below."))
            self.panels["bar"] = Bar("judged", attempt.seat, 0, who, prompt)
        self.facts = self.gather_facts()
        self.panels = {key: self.panels[key] for key in _PANELS}
