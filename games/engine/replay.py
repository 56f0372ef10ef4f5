"""Plays a game record through its ruleset."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.engine import rulesets
from games.engine.actions import Action, Resign
from games.engine.box import Box
from games.engine.chance import Chance
from games.engine.course import Course
from games.engine.errors import BadNotation, BadRecord, _
from games.engine.events import Events
from games.engine.notation import parse
from games.engine.pieces import Layout, Roll
from games.engine.position import read_layout, read_roll, require
from games.engine.record import Record, located
from games.engine.state import State
from games.engine.violations import Violation


class Moment(NamedTuple):
    state: State
    events: Events
    """What led here from the moment before."""


class IllegalAction(Exception):
    def __init__(self, index: int, refusal: Violation) -> None:
        super().__init__(f"actions[{index}]: {refusal}")
        self.index = index
        self.refusal = refusal


class Replay:
    """A record that has been checked, all but the legality of its actions. Raises `BadRecord`."""

    def __init__(self, record: Record) -> None:
        with located("ruleset"):
            self.ruleset = rulesets.named(record.ruleset, record.rules_version)
            self.ruleset.check_table(record.players, record.options)
        self.box = self.ruleset.box(record.options)
        with located("names"):
            is_complete = len(record.names) in (0, record.players)
            require(is_complete, _("Give one name for each seat, or none"))
        with located("dice"):
            self._rolls = [read_roll(face, self.box.rolls) for face in record.dice]
        self._arbitrary = Chance.repeatable(self.ruleset, options=record.options)
        self.opening = self._open(record)
        self.actions: list[Action] = []
        try:
            for text in record.actions:
                self.actions.append(parse(text))
        except BadNotation:
            # Entering `located` for every action would slow each replay.
            with located(f"actions[{len(self.actions)}]"):
                raise

    def dice(self, index: int) -> Roll:
        return self._rolls[index] if index < len(self._rolls) else self._arbitrary.roll(index)

    def moments(self) -> Iterator[Moment]:
        """The opening, then the game after each action. Raises `IllegalAction`."""
        yield self.opening
        for course, events in self._play():
            yield Moment(course.state, events)

    def final_course(self) -> Course:
        """The game after the last action. Raises `IllegalAction`."""
        last = Course(self.ruleset, self.opening.state)
        for course, _events in self._play():
            last = course
        return last

    def final_state(self) -> State:
        return self.final_course().state

    def _play(self) -> Iterator[tuple[Course, Events]]:
        course = Course(self.ruleset, self.opening.state)
        for index, action in enumerate(self.actions):
            seat = action.seat if type(action) is Resign else course.state.seat
            try:
                course, events = course.after(seat, action, self.dice)
            except Violation as refusal:
                raise IllegalAction(index, refusal) from refusal
            yield course, events

    def _open(self, record: Record) -> Moment:
        events: Events = []
        if record.position is None:
            with located("layout"):
                layout = self._layout(record)
            return Moment(self.ruleset.start(record.players, record.options, layout), events)
        if record.layout is not None:
            raise BadRecord(_("A record has a position or a layout, not both"))
        with located("position"):
            state = self.ruleset.compose(record.players, record.options, record.position)
        return Moment(self.ruleset.settle(state, self.dice, events), events)

    def _layout(self, record: Record) -> Layout:
        if record.layout is None:
            return self._arbitrary.layout()
        return read_dealt_layout(self.box, record.layout)


def read_dealt_layout(box: Box, tiles: dict[str, str]) -> Layout:
    """Read a starting layout, which must be one that the box can deal."""
    layout = read_layout(tiles, box)
    require(set(layout) == set(box.board.island), _("The tiles do not match the island"))
    for hexes, heap in box.heaps:
        dealt = Counter(layout[hex] for hex in hexes)
        require(dealt == Counter(heap), _("These are not the tiles in the box"))
    return {hex: layout[hex] for hex in box.board.island}
