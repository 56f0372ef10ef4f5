from django.urls import path

from games.views import table

urlpatterns = [
    path("games/<id:game_id>/", table.table, name="table"),
    path("games/<id:game_id>/act/", table.act, name="act"),
    path("games/<id:game_id>/refresh/", table.refresh, name="refresh"),
    path("games/<id:game_id>/resign/", table.resign, name="resign"),
    path("games/<id:game_id>/reach/", table.reach, name="reach"),
    path("games/<id:game_id>/words/", table.in_words, name="in_words"),
    path("games/<id:game_id>/log/", table.log, name="log"),
]
