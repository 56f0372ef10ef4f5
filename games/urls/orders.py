from django.urls import path

from games.views import orders, plans

urlpatterns = [
    path("games/<id:game_id>/plan/", plans.plan, name="plan"),
    path("games/<id:game_id>/plan/drop/", plans.drop, name="drop_plan"),
    path("games/<id:game_id>/orders/", orders.page, name="orders"),
    path("games/<id:game_id>/orders/defence/", orders.defence, name="standing_defence"),
    path("games/<id:game_id>/orders/notes/", orders.notes, name="notes"),
    path("games/<id:game_id>/orders/tag/", orders.tag, name="tag"),
    path("games/<id:game_id>/next/", orders.next_game, name="next_game"),
]
