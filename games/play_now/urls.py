from django.urls import path

from games.play_now import views

urlpatterns = [
    path("play-now/", views.play_now, name="play_now"),
]
