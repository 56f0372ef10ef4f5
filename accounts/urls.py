from django.urls import path

from accounts import recovery_views, token_views, views

# allauth finds these by name, so they keep its names and have no namespace.
urlpatterns = [
    path("", views.account_settings, name="account_settings"),
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("signup/<slug:token>/", views.SignUp.as_view(), name="account_signup_by_link"),
    path("login/", views.SignIn.as_view(), name="account_login"),
    path("logout/", views.SignOut.as_view(), name="account_logout"),
    path("name/", views.change_name, name="account_change_name"),
    path("email/", views.change_address, name="account_email"),
    path("password/", views.change_password, name="account_change_password"),
    path("email/verify/", views.verify_again, name="account_verify_again"),
    path("email/verify/<str:key>/", recovery_views.verify, name="account_verify"),
    path("password/reset/", recovery_views.forgotten, name="account_reset_password"),
    path(
        "password/reset/<slug:uidb64>/<slug:token>/",
        recovery_views.ChoosePassword.as_view(),
        name="account_choose_password",
    ),
    path("time-zone/", views.change_time_zone, name="account_time_zone"),
    path("delete/", views.delete_account, name="account_delete"),
    path("tokens/", token_views.token_page, name="account_tokens"),
    path("tokens/<int:token_id>/revoke/", token_views.revoke_token, name="account_revoke_token"),
]
