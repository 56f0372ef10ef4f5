from django.urls import path

from accounts import views

# allauth finds these by name, so they keep its names and have no namespace.
urlpatterns = [
    path("", views.account_settings, name="account_settings"),
    path("signup/", views.SignUp.as_view(), name="account_signup"),
    path("login/", views.SignIn.as_view(), name="account_login"),
    path("logout/", views.SignOut.as_view(), name="account_logout"),
    path("name/", views.change_name, name="account_change_name"),
    path("email/", views.change_address, name="account_email"),
    path("password/", views.change_password, name="account_change_password"),
]
