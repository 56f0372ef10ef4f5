from django.urls import path

from games.chat import views

urlpatterns = [
    path("games/<id:game_id>/chat/", views.lines, name="chat"),
    path("games/<id:game_id>/chat/say/", views.say, name="chat_say"),
    path("games/<id:game_id>/chat/read/", views.mark_read, name="chat_read"),
    path("games/<id:game_id>/chat/mute/", views.mute, name="chat_mute"),
]
