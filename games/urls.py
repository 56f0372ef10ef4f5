"""Every feature's addresses, under one namespace."""

from django.urls import register_converter
from django.urls.converters import IntConverter

from games import features


class IdConverter(IntConverter):
    """No longer than a database can compare with a key."""

    regex = "[0-9]{1,18}"


register_converter(IdConverter, "id")

app_name = "games"
_modules = features.load("urls")
urlpatterns = [pattern for module in _modules for pattern in module.urlpatterns]
websocket_urlpatterns = [
    pattern for module in _modules for pattern in getattr(module, "websocket_urlpatterns", [])
]
