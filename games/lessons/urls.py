from django.urls import path

from games.lessons import views

urlpatterns = [
    path("learn/<slug:ruleset>/", views.exercise, name="lesson"),
    path("learn/<slug:ruleset>/<int:number>/", views.exercise, name="exercise"),
    path("learn/<slug:ruleset>/<int:number>/words/", views.in_words, name="exercise_in_words"),
    path("learn/<slug:ruleset>/<int:number>/reach/", views.reach, name="exercise_reach"),
]
