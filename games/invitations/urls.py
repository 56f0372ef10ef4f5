from django.urls import path

from games.invitations import views

urlpatterns = [
    path("lobbies/<id:game_id>/invitations/", views.invite, name="invite_by_name"),
    path(
        "lobbies/<id:game_id>/invitations/<id:user_id>/withdraw/",
        views.withdraw,
        name="withdraw_invitation",
    ),
    path("lobbies/<id:game_id>/accept/", views.accept, name="accept_invitation"),
    path("lobbies/<id:game_id>/decline/", views.decline, name="decline_invitation"),
    path("games/<id:game_id>/rematch/", views.rematch, name="rematch"),
    path("games/<id:game_id>/rematch/offer/", views.rematch_offer, name="rematch_offer"),
]
