from django.urls import path

from games.invitations import picking_views, views

urlpatterns = [
    path("lobbies/<id:game_id>/invitations/", picking_views.invite, name="invite_by_name"),
    path("lobbies/<id:game_id>/people/", picking_views.pick, name="pick_invitees"),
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
