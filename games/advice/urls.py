from django.urls import path

from games.advice import views

urlpatterns = [
    path("games/<id:game_id>/help/", views.advice, name="advice"),
]
