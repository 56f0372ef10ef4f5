from django.urls import path

from games.views import reports

urlpatterns = [
    path("reports/", reports.mine, name="reports"),
    path("reports/new/", reports.report, name="report"),
    path("players/<id:user_id>/block/", reports.block, name="block"),
    path("players/<id:user_id>/unblock/", reports.unblock, name="unblock"),
    path("games/<id:game_id>/interventions/", reports.interventions, name="interventions"),
]
