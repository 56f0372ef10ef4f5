from django.urls import path

from games.consumers.lobby import HomeConsumer, LobbyConsumer
from games.consumers.table import TableConsumer

websocket_urlpatterns = [
    path("ws/home/", HomeConsumer.as_asgi()),
    path("ws/lobbies/<int:game_id>/", LobbyConsumer.as_asgi()),
    path("ws/invite/<slug:token>/", LobbyConsumer.as_asgi()),
    path("ws/games/<int:game_id>/", TableConsumer.as_asgi()),
]
