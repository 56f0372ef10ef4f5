from django.urls import path

from games.views import profiles

urlpatterns = [
    path("players/", profiles.leaderboard, name="leaderboard"),
    path("players/<int:user_id>/", profiles.profile, name="profile"),
]
