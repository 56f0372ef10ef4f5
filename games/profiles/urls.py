from django.urls import path

from games.profiles import views

urlpatterns = [
    path("members/", views.member_list, name="members"),
    path("players/", views.leaderboard, name="leaderboard"),
    path("players/<id:user_id>/", views.profile, name="profile"),
]
