from django.urls import path

from games.lobby import action_views, consumers, guest_views, setup_views, views

urlpatterns = [
    path("lobbies/<id:game_id>/", views.show, name="lobby"),
    path("lobbies/<id:game_id>/edit/", setup_views.edit, name="edit"),
    path("lobbies/<id:game_id>/join/", action_views.join, name="join"),
    path("lobbies/<id:game_id>/agree/", action_views.agree, name="agree_to_terms"),
    path("lobbies/<id:game_id>/leave/", action_views.leave, name="leave"),
    path("lobbies/<id:game_id>/bots/", action_views.add_bot, name="add_bot"),
    path("lobbies/<id:game_id>/players/", action_views.add_player, name="add_player"),
    path("lobbies/<id:game_id>/remove/<id:seat_id>/", action_views.remove, name="remove"),
    path("lobbies/<id:game_id>/revoke/", action_views.revoke_invite, name="revoke_invite"),
    path("lobbies/<id:game_id>/cancel/", action_views.cancel, name="cancel"),
    path("lobbies/<id:game_id>/start/", action_views.start, name="start"),
    path("invite/<slug:token>/", guest_views.invited, name="invite"),
]
websocket_urlpatterns = [
    path("ws/lobbies/<int:game_id>/", consumers.LobbyConsumer.as_asgi()),
    path("ws/invite/<slug:token>/", consumers.LobbyConsumer.as_asgi()),
]
