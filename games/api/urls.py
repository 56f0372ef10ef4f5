from django.urls import path
from ninja import errors

from games.api import archive, invitations, lobby, members, play, problems, tournaments
from games.api.asking import JsonParser, nothing_ignored
from games.api.authentication import PersonalToken
from games.api.openapi import Api
from games.api.reference import ReferencePage
from games.api.socket import EventsConsumer

api = Api(
    title="Atlantis API",
    version="1",
    description="Play as yourself from a program, with a token from your account page.",
    urls_namespace="api",
    auth=PersonalToken(),
    docs=ReferencePage(),
    parser=JsonParser(),
)
api.add_decorator(nothing_ignored)
api.add_router("", lobby.router)
api.add_router("", invitations.router)
api.add_router("", play.router)
api.add_router("", members.router)
api.add_router("", archive.router)
api.add_router("", tournaments.router)
for kind in (Exception, errors.HttpError, errors.ValidationError):
    api.add_exception_handler(kind, problems.explain)

urlpatterns = [path("api/v1/", api.urls)]
websocket_urlpatterns = [path("api/v1/games/<int:game_id>/events", EventsConsumer.as_asgi())]
