from django.urls import path

from games.privacy import views

urlpatterns = [
    path("accounts/data/", views.my_data, name="my_data"),
]
