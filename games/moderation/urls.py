from django.urls import path

from games.moderation import views

urlpatterns = [
    path("reports/", views.mine, name="reports"),
    path("reports/new/", views.report, name="report"),
    path("games/<id:game_id>/interventions/", views.interventions, name="interventions"),
]
