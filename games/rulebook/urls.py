from django.urls import path

from games.rulebook import views

urlpatterns = [
    path("rules/", views.index, name="rules_index"),
    path("rules/<slug:ruleset>/", views.rules, name="rules"),
    path("rules/<slug:ruleset>/aid/", views.aid, name="aid"),
]
