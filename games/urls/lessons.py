from django.urls import path

from games.views import lessons

urlpatterns = [
    path("learn/<slug:ruleset>/", lessons.exercise, name="lesson"),
    path("learn/<slug:ruleset>/<int:number>/", lessons.exercise, name="exercise"),
    path("learn/<slug:ruleset>/<int:number>/words/", lessons.in_words, name="exercise_in_words"),
    path("learn/<slug:ruleset>/<int:number>/reach/", lessons.reach, name="exercise_reach"),
]
