from django.urls import path

from games.views import advice

urlpatterns = [path("games/<id:game_id>/help/", advice.advice, name="advice")]
