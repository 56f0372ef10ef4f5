from django.urls import path

from games.views import rules

urlpatterns = [
    path("rules/", rules.index, name="rules_index"),
    path("rules/<slug:ruleset>/", rules.rules, name="rules"),
    path("rules/<slug:ruleset>/aid/", rules.aid, name="aid"),
]
