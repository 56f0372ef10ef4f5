from django.urls import path

from games.views import chat

urlpatterns = [
    path("games/<id:game_id>/chat/", chat.lines, name="chat"),
    path("games/<id:game_id>/chat/say/", chat.say, name="chat_say"),
    path("games/<id:game_id>/chat/read/", chat.mark_read, name="chat_read"),
    path("games/<id:game_id>/chat/mute/", chat.mute, name="chat_mute"),
]
