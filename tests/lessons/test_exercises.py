import pytest

from games.engine import rulesets
from games.engine.errors import EngineError
from games.lessons import LESSONS
from games.lessons.attempt import MAX_ACTIONS, Attempt, Verdict

every_exercise = pytest.mark.parametrize(
    ("lesson", "exercise"),
    [
        pytest.param(lesson, exercise, id=f"{name}-{number}")
        for name, lesson in LESSONS.items()
        for number, exercise in enumerate(lesson.exercises, start=1)
    ],
)


def first_attempt():
    lesson = LESSONS["survive"]
    return Attempt.begin(lesson, lesson.exercises[0])


def test_every_game_has_a_lesson():
    assert LESSONS.keys() == rulesets.CURRENT.keys()


@every_exercise
def test_the_solution_meets_the_goal_with_its_last_action(lesson, exercise):
    attempt = Attempt.begin(lesson, exercise).after(exercise.solution)

    assert attempt.verdict is Verdict.MET
    assert attempt.played == tuple(exercise.solution)


@every_exercise
def test_whatever_is_played_there_is_a_verdict_or_a_way_on_and_some_ways_miss(lesson, exercise):
    verdicts, seen, frontier = set(), set(), [Attempt.begin(lesson, exercise)]
    while frontier:
        attempt = frontier.pop()
        state = attempt.now.state
        if attempt.verdict:
            verdicts.add(attempt.verdict)
        elif (key := repr(state)) not in seen:
            seen.add(key)
            assert state.choices
            frontier += [attempt.after([str(action)]) for action in state.choices]

    assert verdicts == {Verdict.MET, Verdict.MISSED}


def test_another_way_to_the_goal_counts():
    attempt = first_attempt().after(["sail D4 E3", "board red1 E3"])

    assert attempt.verdict is Verdict.MET


def test_an_attempt_cannot_be_drawn_out_for_ever_by_undos():
    attempt = first_attempt().after(["move red1 E4", "undo"] * 1000)

    assert (len(attempt.played), attempt.verdict) == (MAX_ACTIONS, Verdict.MISSED)


@pytest.mark.parametrize("notation", ["note pause", "resign 1"])
def test_what_belongs_to_a_real_table_is_refused(notation):
    with pytest.raises(EngineError, match="not part of this lesson"):
        first_attempt().after([notation])
