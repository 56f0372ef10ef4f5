from django.urls import path

from games.matchmaking import views

urlpatterns = [
    path("find/", views.find, name="find"),
    path("find/search/", views.begin, name="begin_search"),
    path("find/stop/", views.end, name="end_search"),
    path("find/here/", views.say_there, name="say_there"),
    path("find/bots/", views.fill_up, name="fill_up"),
    path("find/alert/", views.ask_for_alert, name="ask_for_alert"),
    path("find/alert/stop/", views.stop_alert, name="stop_alert"),
]
