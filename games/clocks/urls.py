from django.urls import path

from games.clocks import absence_views, views

urlpatterns = [
    path("games/<id:game_id>/clock/", views.controls, name="clock"),
    path("games/<id:game_id>/clock/strip/", views.strip, name="clock_strip"),
    path("games/<id:game_id>/clock/agree/<slug:motion>/", views.agree, name="agree"),
    path("games/<id:game_id>/clock/decline/<slug:motion>/", views.decline, name="decline"),
    path("games/<id:game_id>/clock/resume/", views.end_pause, name="end_pause"),
    path("games/<id:game_id>/clock/take-back/", views.take_back, name="take_back"),
    path(
        "games/<id:game_id>/clock/seats/<int:seat>/bot/",
        views.replace_absent,
        name="replace_absent",
    ),
    path("games/<id:game_id>/clock/seats/<int:seat>/offer/", views.offer, name="offer_seat"),
    path(
        "games/<id:game_id>/clock/seats/<int:seat>/withdraw/", views.withdraw, name="withdraw_seat"
    ),
    path("substitute/<slug:token>/", absence_views.substitute, name="substitute"),
    path("vacation/", absence_views.vacation, name="vacation"),
    path("vacation/end/", absence_views.come_back, name="come_back"),
]
