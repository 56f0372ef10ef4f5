from csp.constants import SELF
from csp.decorators import csp_update
from django.urls import path
from ninja import errors

from games.api import lobby, play, problems
from games.api.authentication import PersonalToken
from games.api.openapi import Api, ReferencePage
from games.api.socket import EventsConsumer

api = Api(
    title="Atlantis API",
    version="1",
    description=(
        "Play as yourself from a program. Make a token on [your account page](/accounts/tokens/), "
        "then press Authorize to try it here."
    ),
    urls_namespace="api",
    auth=PersonalToken(),
    # Swagger UI would otherwise send the schema's address to its makers' validator.
    docs=ReferencePage({"validatorUrl": None}),
    # Its style sheet has its icons inline.
    docs_decorator=csp_update({"img-src": [SELF, "data:"]}),
)
api.add_router("", lobby.router)
api.add_router("", play.router)
for kind in (Exception, errors.HttpError, errors.ValidationError):
    api.add_exception_handler(kind, problems.explain)

urlpatterns = [path("api/v1/", api.urls)]
websocket_urlpatterns = [path("api/v1/games/<int:game_id>/events", EventsConsumer.as_asgi())]
