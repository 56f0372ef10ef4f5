"""An attempt as the board page shows it."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.core.access import Visit
from games.core.models import Game, Seat
from games.lessons.attempt import Attempt, Verdict
from games.lessons.lesson import LEARNER
from games.screen.panels import Bar, Prompt, Who, panels
from games.screen.screen import Screen
from games.wording.pieces import COLOURS

_PANELS = ("bar", "dice", "hand", "ending")


class LessonScreen(Screen):
    """The screen of a table that is never saved, and that stands still once there is a verdict."""

    def __init__(self, attempt: Attempt) -> None:
        colours = [own[0] for own in attempt.now.state.colours]
        seats = tuple(
            Seat(number=number, label=capfirst(str(COLOURS[colour])))
            for number, colour in enumerate(colours, start=1)
        )
        super().__init__(Visit(Game(), seats, LEARNER), attempt.now)
        if verdict := attempt.verdict:
            self.view, self.may_undo = replace(self.view, legal=()), False
            self.panels = panels(self.view, self.names)
            who = Who(_("Well done") if verdict is Verdict.MET else _("Not quite"))
            self.panels["bar"] = Bar(verdict, LEARNER, 0, who, Prompt(str(attempt.exercise.title)))
            self.facts = self.gather_facts()
        self.panels = {key: self.panels[key] for key in _PANELS}
