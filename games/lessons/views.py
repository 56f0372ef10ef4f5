"""The lessons, open to anyone. They change nothing, so an attempt lives in its address."""

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.core.pages import is_htmx
from games.engine.errors import EngineError
from games.lessons import LESSONS
from games.lessons.attempt import Attempt
from games.lessons.lesson import LEARNER
from games.lessons.screen import LessonScreen
from games.table import page as board
from games.table.moves import MAX_ROUTE
from games.wording.errors import say


@require_safe
@vary_on_headers("HX-Request")
def exercise(request: HttpRequest, ruleset: str, number: int = 1) -> HttpResponse:
    """The page after one more `action`, if any; or for htmx, the frame that leads there."""
    before = attempt = _attempt(request, ruleset, number)
    banner = ""
    if "action" in request.GET:
        try:
            attempt = before.after(request.GET["action"].split(",", MAX_ROUTE - 1))
        except EngineError as error:
            banner = say(error)
    screen, total = LessonScreen(attempt), len(LESSONS[ruleset].exercises)
    context = {
        "ruleset": ruleset,
        "number": number,
        "total": total,
        "following": number + 1 if number < total else None,
        "attempt": attempt,
        "exercise": attempt.exercise,
    }
    if is_htmx(request):
        progress = render_to_string("lessons/progress.html", context | {"oob": True}, request)
        return HttpResponse(screen.frame(LessonScreen(before), banner) + progress)
    pages = {"here": "", "reach_address": "_reach", "words_address": "_in_words"}
    context |= {k: reverse(f"games:exercise{v}", args=[ruleset, number]) for k, v in pages.items()}
    context |= board.page_context(attempt.now.rules, screen) | {"banner": banner}
    return render(request, "lessons/exercise.html", context)


@require_safe
def in_words(request: HttpRequest, ruleset: str, number: int) -> HttpResponse:
    attempt = _attempt(request, ruleset, number)
    context = board.words_context(attempt.now.rules, LessonScreen(attempt))
    return render(request, "table/in_words.html", context)


@require_safe
def reach(request: HttpRequest, ruleset: str, number: int) -> HttpResponse:
    return board.reach_response(_attempt(request, ruleset, number).now, LEARNER)


def _attempt(request: HttpRequest, ruleset: str, number: int) -> Attempt:
    lesson = LESSONS.get(ruleset)
    if not lesson or not 1 <= number <= len(lesson.exercises):
        raise Http404
    played = request.GET.get("played", "")
    try:
        start = Attempt.begin(lesson, lesson.exercises[number - 1])
        return start.after(played.split(",") if played else ())
    except EngineError as error:
        raise BadRequest("These actions cannot have been played") from error
