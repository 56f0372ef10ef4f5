from django.urls import path

from games.history import record_views, replay_views

urlpatterns = [
    path("games/<id:game_id>/replay/", replay_views.replay, name="replay"),
    path("games/<id:game_id>/replay/playback/", replay_views.playback, name="playback"),
    path("games/<id:game_id>/round/", replay_views.last_round, name="round"),
    path("games/<id:game_id>/replay/revoke/", replay_views.revoke_share, name="revoke_share"),
    path("games/<id:game_id>/record/", record_views.record, name="record"),
    path("games/<id:game_id>/fairness/", record_views.fairness, name="fairness"),
    path("games/import/", record_views.upload, name="import"),
    path("games/import/<id:game_id>/delete/", record_views.discard, name="delete_import"),
]
