from django.urls import path

from games.inbox import consumers, views

urlpatterns = [
    path("inbox/", views.inbox, name="inbox"),
    path("inbox/read/", views.read_all, name="read_news"),
    path("inbox/glance/", views.glance, name="glance"),
    path("inbox/icon-<int:count>.svg", views.icon, name="waiting_icon"),
    path("games/<id:game_id>/next/", views.next_game, name="next_game"),
]
websocket_urlpatterns = [
    path("ws/inbox/", consumers.CountsConsumer.as_asgi()),
]
