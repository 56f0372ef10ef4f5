from django.urls import path

from games.review import attempt_views, views

_TURN = "games/<id:game_id>/turns/<id:turn>/"

urlpatterns = [
    path("games/<id:game_id>/review/", views.review, name="review"),
    path("games/<id:game_id>/review/ask/", views.ask, name="ask_review"),
    path(_TURN, attempt_views.attempt, name="attempt"),
    path(f"{_TURN}verdict/", attempt_views.verdict, name="attempt_verdict"),
    path(f"{_TURN}words/", attempt_views.in_words, name="attempt_in_words"),
    path(f"{_TURN}reach/", attempt_views.reach, name="attempt_reach"),
    path(f"{_TURN}play-on/", attempt_views.play_on, name="play_on"),
]
