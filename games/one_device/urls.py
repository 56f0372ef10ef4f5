from django.urls import path

from games.one_device import views

urlpatterns = [
    path("games/<id:game_id>/set-up/", views.choose_seats, name="set_up"),
    path("games/<id:game_id>/set-up/seats/", views.set_up_seats, name="set_up_seats"),
    path("games/<id:game_id>/set-up/mine/", views.preview, name="set_up_preview"),
    path("games/<id:game_id>/set-up/mine/play/", views.set_up_mine, name="set_up_mine"),
]
