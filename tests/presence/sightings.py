from games.presence import register
from games.presence.register import Caller


def arrive(*users, process=None):
    """As if each had opened a page. They are gone again after `register.LEASE`."""
    process = process or register.current
    for user in users:
        process.hear(Caller(user.pk), "page")
    process.store()
