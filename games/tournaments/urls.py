from django.urls import include, path

from games.tournaments import button_views, consumers, organiser_views, views

of_one = [
    path("", views.show, name="tournament"),
    path("wall/", views.wall, name="tournament_wall"),
    path("standings.csv", views.standings_csv, name="tournament_csv"),
    path("join/", button_views.join, name="tournament_join"),
    path("leave/", button_views.leave, name="tournament_leave"),
    path("check-in/", button_views.check_in, name="tournament_check_in"),
    path("open-check-in/", button_views.open_check_in, name="tournament_open_check_in"),
    path("start/", button_views.start, name="tournament_start"),
    path("next-round/", button_views.next_round, name="tournament_next_round"),
    path("revoke/", button_views.revoke_invite, name="tournament_revoke"),
    path("edit/", organiser_views.edit, name="tournament_edit"),
    path("extend/", organiser_views.extend, name="tournament_extend"),
    path("remove/", organiser_views.remove, name="tournament_remove"),
    path("cancel/", organiser_views.cancel, name="tournament_cancel"),
    path(
        "rounds/<id:round_number>/tables/<id:table_number>/correct/",
        organiser_views.correct,
        name="tournament_correct",
    ),
]
urlpatterns = [
    path("tournaments/", views.listing, name="tournaments"),
    path("tournaments/new/", organiser_views.new, name="new_tournament"),
    path("tournaments/<id:tournament_id>/", include(of_one)),
]
websocket_urlpatterns = [
    path("ws/tournaments/<id:tournament_id>/", consumers.TournamentConsumer.as_asgi()),
]
