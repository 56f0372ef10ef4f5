from django.urls import path

from games.profiles import views

urlpatterns = [
    path("players/", views.leaderboard, name="leaderboard"),
    path("players/<id:user_id>/", views.profile, name="profile"),
]
