"""What can be wrong with a request, in words for a page and with a code for the API."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.api.replies import Problem, respond


@dataclass(frozen=True)
class Fault:
    status: int
    code: str
    heading: StrOrPromise
    advice: StrOrPromise

    def answer(self, path: str) -> HttpResponse:
        if path.startswith("/api/"):
            return respond(Problem(self.code, str(self.advice)), self.status)
        return HttpResponse(render_to_string("fault.html", {"fault": self}), status=self.status)


MALFORMED = Fault(
    400,
    "bad_request",
    _("Request not understood"),
    _("Nothing was changed. The request is not well-formed HTTP."),
)
BROKEN_FORM = Fault(
    400,
    "bad_request",
    _("Request not understood"),
    _("Nothing was changed. The form did not arrive whole, or its parts are malformed."),
)
NOT_UTF8 = Fault(
    400,
    "bad_request",
    _("Request not understood"),
    _("Nothing was changed. This site reads forms in UTF-8 and in no other charset."),
)
TOO_MANY_FIELDS = Fault(
    400,
    "bad_request",
    _("Too much to send"),
    _("Nothing was changed. A form or an address may have at most 1,000 fields and 100 files."),
)
BODY_TOO_LARGE = Fault(
    413,
    "too_large",
    _("Too much to send"),
    _("Nothing was changed. This site takes at most 256 KB in one request."),
)
ADDRESS_TOO_LONG = Fault(
    414,
    "too_large",
    _("That address is too long"),
    _("Nothing was changed. This site takes addresses of at most 8 KB."),
)
HEADERS_TOO_LARGE = Fault(
    431,
    "too_large",
    _("Too much to send"),
    _(
        "Nothing was changed. This site takes at most 500 headers, of 16 KB with the address. "
        "In a browser, delete this site’s cookies and try again."
    ),
)
UNKNOWN_HOST = Fault(
    400,
    "bad_request",
    _("This site does not answer to that name"),
    _(
        "If you run the site, set ATLANTIS_URL to its public address, or add this name to "
        "ATLANTIS_ALLOWED_HOSTS. Then start it again."
    ),
)
UNKNOWN_ORIGIN = Fault(
    403,
    "bad_request",
    _("This site does not know that address"),
    _(
        "Nothing was changed, because the form came from an address that the site does not know "
        "as its own. If you run the site behind a proxy, set ATLANTIS_URL to its public address. "
        "Then start it again."
    ),
)
