from django.urls import path

from games.table import consumers, views

urlpatterns = [
    path("games/<id:game_id>/", views.table, name="table"),
    path("games/<id:game_id>/act/", views.act, name="act"),
    path("games/<id:game_id>/refresh/", views.refresh, name="refresh"),
    path("games/<id:game_id>/resign/", views.resign, name="resign"),
    path("games/<id:game_id>/reach/", views.reach, name="reach"),
    path("games/<id:game_id>/words/", views.in_words, name="in_words"),
    path("games/<id:game_id>/log/", views.log, name="log"),
    path("games/<id:game_id>/rating/", views.rating, name="rating_change"),
]
websocket_urlpatterns = [
    path("ws/games/<int:game_id>/", consumers.TableConsumer.as_asgi()),
]
