from django.urls import path

from games.views import table

urlpatterns = [
    path("games/<int:game_id>/", table.table, name="table"),
    path("games/<int:game_id>/act/", table.act, name="act"),
    path("games/<int:game_id>/refresh/", table.refresh, name="refresh"),
    path("games/<int:game_id>/resign/", table.resign, name="resign"),
    path("games/<int:game_id>/reach/", table.reach, name="reach"),
    path("games/<int:game_id>/words/", table.in_words, name="in_words"),
    path("games/<int:game_id>/log/", table.log, name="log"),
]
