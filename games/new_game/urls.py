from django.urls import path

from games.new_game import views

urlpatterns = [
    path("lobbies/new/", views.new, name="new"),
]
