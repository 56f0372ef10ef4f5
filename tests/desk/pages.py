import re

from django.urls import reverse


def url(name, *args, **query):
    return reverse(f"admin:games_{name}", args=args, query=query)


def use(client, game, deed, reason="Asked by the table", **fields):
    response = client.post(url("game_power", game.pk, deed), {"reason": reason, **fields})
    game.refresh_from_db()
    return response


def text_of(client, address):
    """Without the form token, which differs each time."""
    response = client.get(address)
    assert response.status_code == 200
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", response.text)
