"""Learn in five minutes. A game adds a module here with its exercises."""

from games.lessons import escape, survive
from games.lessons.lesson import Lesson

LESSONS: dict[str, Lesson] = {
    lesson.rules.name: lesson for lesson in (survive.LESSON, escape.LESSON)
}
