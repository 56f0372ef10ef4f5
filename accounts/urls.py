from django.urls import path

from accounts import token_views, views

# allauth finds these by name, so they keep its names and have no namespace.
urlpatterns = [
    path("", views.account_settings, name="account_settings"),
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("login/", views.SignIn.as_view(), name="account_login"),
    path("logout/", views.SignOut.as_view(), name="account_logout"),
    path("name/", views.change_name, name="account_change_name"),
    path("email/", views.change_address, name="account_email"),
    path("password/", views.change_password, name="account_change_password"),
    path("tokens/", token_views.token_page, name="account_tokens"),
    path("tokens/<int:token_id>/revoke/", token_views.revoke_token, name="account_revoke_token"),
]
