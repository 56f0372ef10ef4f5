from django.urls import register_converter
from django.urls.converters import IntConverter


class IdConverter(IntConverter):
    """No longer than a database can compare with a key."""

    regex = "[0-9]{1,18}"


register_converter(IdConverter, "id")
