from django.urls import path

from games.views import records, replays

urlpatterns = [
    path("games/<id:game_id>/replay/", replays.replay, name="replay"),
    path("games/<id:game_id>/replay/reel/", replays.reel, name="reel"),
    path("games/<id:game_id>/replay/revoke/", replays.revoke_share, name="revoke_share"),
    path("games/<id:game_id>/record/", records.record, name="record"),
    path("games/<id:game_id>/fairness/", records.fairness, name="fairness"),
    path("games/import/", records.upload, name="import"),
    path("games/import/<id:game_id>/delete/", records.discard, name="delete_import"),
]
