from django.urls import path

from games.home import consumers, views

urlpatterns = [
    path("", views.home, name="home"),
]
websocket_urlpatterns = [
    path("ws/home/", consumers.HomeConsumer.as_asgi()),
]
