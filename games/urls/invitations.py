from django.urls import path

from games.views import invitations

urlpatterns = [
    path("lobbies/<id:game_id>/invitations/", invitations.invite, name="invite_by_name"),
    path(
        "lobbies/<id:game_id>/invitations/<id:user_id>/withdraw/",
        invitations.withdraw,
        name="withdraw_invitation",
    ),
    path("lobbies/<id:game_id>/accept/", invitations.accept, name="accept_invitation"),
    path("lobbies/<id:game_id>/decline/", invitations.decline, name="decline_invitation"),
    path("games/<id:game_id>/rematch/", invitations.rematch, name="rematch"),
]
