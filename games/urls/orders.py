from django.urls import path

from games.views import orders, plans

urlpatterns = [
    path("games/<int:game_id>/plan/", plans.plan, name="plan"),
    path("games/<int:game_id>/plan/drop/", plans.drop, name="drop_plan"),
    path("games/<int:game_id>/orders/", orders.page, name="orders"),
    path("games/<int:game_id>/orders/defence/", orders.defence, name="standing_defence"),
    path("games/<int:game_id>/orders/notes/", orders.notes, name="notes"),
    path("games/<int:game_id>/orders/tag/", orders.tag, name="tag"),
    path("games/<int:game_id>/next/", orders.next_game, name="next_game"),
]
