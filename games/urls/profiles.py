from django.urls import path

from games.views import my_data, profiles

urlpatterns = [
    path("players/", profiles.leaderboard, name="leaderboard"),
    path("players/<id:user_id>/", profiles.profile, name="profile"),
    path("accounts/data/", my_data.my_data, name="my_data"),
]
