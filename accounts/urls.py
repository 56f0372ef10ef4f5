from django.urls import path

from accounts.views import bot_page, entrance, recovery, settings_page, tokens, verification

# allauth finds these by name, so they keep its names and have no namespace.
urlpatterns = [
    path("", settings_page.account_settings, name="account_settings"),
    path("signup/", entrance.SignUp.as_view(), name="account_signup"),
    path("signup/<slug:token>/", entrance.SignUp.as_view(), name="account_signup_by_link"),
    path("login/", entrance.SignIn.as_view(), name="account_login"),
    path("logout/", entrance.SignOut.as_view(), name="account_logout"),
    path("name/", settings_page.change_name, name="account_change_name"),
    path("email/", settings_page.change_address, name="account_email"),
    path("password/", settings_page.change_password, name="account_change_password"),
    path("email/verify/", verification.verify_again, name="account_verify_again"),
    path("email/verify/<str:key>/", verification.verify, name="account_verify"),
    path("password/reset/", recovery.forgotten, name="account_reset_password"),
    path(
        "password/reset/<slug:uidb64>/<slug:token>/",
        recovery.ChoosePassword.as_view(),
        name="account_choose_password",
    ),
    path("time-zone/", settings_page.change_time_zone, name="account_time_zone"),
    path("hiding/", settings_page.change_hiding, name="account_hiding"),
    path("bot/", bot_page.bot_page, name="account_bot"),
    path("delete/", settings_page.delete_account, name="account_delete"),
    path("tokens/", tokens.token_page, name="account_tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke_token, name="account_revoke_token"),
]
