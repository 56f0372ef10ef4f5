"""Signed-in test clients, and the addresses of a game's pages."""

from django.test import Client
from django.urls import reverse

from tests.tables import player

HTMX = {"HX-Request": "true"}


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def seated(game, seat):
    return browser_of(player(game, seat))


def url(name, game):
    return reverse(f"games:{name}", args=[game.invite if name == "invite" else game.pk])
