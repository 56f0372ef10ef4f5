from django.urls import path

from games.orders import plan_views, views

urlpatterns = [
    path("games/<id:game_id>/plan/", plan_views.plan, name="plan"),
    path("games/<id:game_id>/plan/drop/", plan_views.drop, name="drop_plan"),
    path("games/<id:game_id>/orders/", views.page, name="orders"),
    path("games/<id:game_id>/orders/defence/", views.defence, name="standing_defence"),
    path("games/<id:game_id>/orders/notes/", views.notes, name="notes"),
    path("games/<id:game_id>/orders/tag/", views.tag, name="tag"),
]
