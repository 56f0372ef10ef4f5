from django.urls import include, path

from games.views import clocks, substitutes, vacations

at_a_table = [
    path("", clocks.controls, name="clock"),
    path("strip/", clocks.strip, name="clock_strip"),
    path("agree/<slug:motion>/", clocks.agree, name="agree"),
    path("decline/<slug:motion>/", clocks.decline, name="decline"),
    path("resume/", clocks.end_pause, name="end_pause"),
    path("take-back/", clocks.take_back, name="take_back"),
    path("seats/<int:seat>/bot/", clocks.replace_absent, name="replace_absent"),
    path("seats/<int:seat>/offer/", clocks.offer, name="offer_seat"),
    path("seats/<int:seat>/withdraw/", clocks.withdraw, name="withdraw_seat"),
]

urlpatterns = [
    path("games/<id:game_id>/clock/", include(at_a_table)),
    path("substitute/<slug:token>/", substitutes.substitute, name="substitute"),
    path("vacation/", vacations.vacation, name="vacation"),
    path("vacation/end/", vacations.come_back, name="come_back"),
]
