from django.urls import path

from games.views import quick_start

urlpatterns = [path("play-now/", quick_start.play_now, name="play_now")]
