"""The rules pages and the player aids, open to anyone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from games.core.pages import is_htmx
from games.rulebook import RULEBOOKS
from games.rulebook.book import Rulebook, compare


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {"books": RULEBOOKS, "differences": compare(RULEBOOKS.values())}
    return render(request, "rulebook/index.html", context)


@require_safe
def rules(request: HttpRequest, ruleset: str) -> HttpResponse:
    return render(request, "rulebook/rules.html", {"book": _book(ruleset)})


@require_safe
@vary_on_headers("HX-Request")
def aid(request: HttpRequest, ruleset: str) -> HttpResponse:
    """The bare aid for a panel beside the board, or a page of its own.

    `?options=` lists a table's options, with commas, so that the aid shows that table's box.
    """
    book = _book(ruleset)
    options = set(request.GET.get("options", "").split(",")) - {""}
    if not options.issubset(book.ruleset.options):
        raise Http404
    book = book.with_options(options)
    template = book.aid_template if is_htmx(request) else "rulebook/aid.html"
    return render(request, template, {"book": book})


def _book(ruleset: str) -> Rulebook:
    if ruleset not in RULEBOOKS:
        raise Http404
    return RULEBOOKS[ruleset]
