from django.http import Http404, HttpRequest, HttpResponse


def no_shortcut(request: HttpRequest, rest: str) -> HttpResponse:
    """In place of “view on site”, which checks no permission and would hand out secret links."""
    raise Http404
