from django.urls import path

from games.history import record_views, replay_views

urlpatterns = [
    path("games/<int:game_id>/replay/", replay_views.replay, name="replay"),
    path("games/<int:game_id>/replay/reel/", replay_views.reel, name="reel"),
    path("games/<int:game_id>/record/", record_views.record, name="record"),
    path("games/<int:game_id>/fairness/", record_views.fairness, name="fairness"),
    path("games/import/", record_views.upload, name="import"),
]
