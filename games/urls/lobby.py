from django.urls import path

from games.views import home, lobby, lobby_actions, lobby_setup

urlpatterns = [
    path("", home.home, name="home"),
    path("lobbies/new/", lobby_setup.new, name="new"),
    path("lobbies/<id:game_id>/", lobby.show, name="lobby"),
    path("lobbies/<id:game_id>/edit/", lobby_setup.edit, name="edit"),
    path("lobbies/<id:game_id>/join/", lobby_actions.join, name="join"),
    path("lobbies/<id:game_id>/leave/", lobby_actions.leave, name="leave"),
    path("lobbies/<id:game_id>/bots/", lobby_actions.add_bot, name="add_bot"),
    path("lobbies/<id:game_id>/players/", lobby_actions.add_player, name="add_player"),
    path("lobbies/<id:game_id>/remove/<id:seat_id>/", lobby_actions.remove, name="remove"),
    path("lobbies/<id:game_id>/revoke/", lobby_actions.revoke_invite, name="revoke_invite"),
    path("lobbies/<id:game_id>/cancel/", lobby_actions.cancel, name="cancel"),
    path("lobbies/<id:game_id>/start/", lobby_actions.start, name="start"),
    path("invite/<slug:token>/", lobby.invited, name="invite"),
]
