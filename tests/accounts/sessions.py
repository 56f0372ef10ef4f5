from django.test import Client


def session_of(user):
    """The `sessionid` cookie of a new sign-in, for a real browser or socket to send."""
    client = Client()
    client.force_login(user)
    return client.session.session_key
