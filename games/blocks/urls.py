from django.urls import path

from games.blocks import views

urlpatterns = [
    path("players/<id:user_id>/block/", views.block, name="block"),
    path("players/<id:user_id>/unblock/", views.unblock, name="unblock"),
]
