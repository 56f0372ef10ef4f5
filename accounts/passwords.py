"""Checking a password, so that guessing is slow and a right one is never counted as wrong."""

import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.hashers import make_password
from django.db import connection
from django.http import HttpRequest

from accounts import devices, names, networks
from accounts.allowances import Allowance, Share, check_all, spend_all
from accounts.models import User

FIVE_MINUTES = 5 * 60
WRONG = Allowance("wrong_passwords", most=10, seconds=FIVE_MINUTES)
WRONG_FROM_ADDRESS = Allowance("wrong_passwords_from", most=150, seconds=FIVE_MINUTES)
# Right ones too, since each keeps a core busy.
TRIES_BY_USER = Allowance("passwords", most=30, seconds=FIVE_MINUTES)
TRIES_FROM_ADDRESS = Allowance("passwords_from", most=300, seconds=FIVE_MINUTES)

_cores = threading.Semaphore(os.cpu_count() or 1)


def owner(request: HttpRequest, name: str, password: str) -> User | None:
    """The user who has that name and password, suspended or not. Raises `TooManyRequests`."""
    user = User.objects.named(name).first()
    if user and (device := devices.mark_of(request, user)):
        tries: Share = (TRIES_BY_USER, user.pk)
        wrong: list[Share] = [(WRONG, device)]
    else:
        address = networks.of_request(request)
        tries = (TRIES_FROM_ADDRESS, address)
        # A name that nobody has is counted too, or a refusal would tell which names are in use.
        target = _lock_on(user) if user else _digest(names.key(name))
        wrong = [(WRONG, target), (WRONG_FROM_ADDRESS, address)]
    return user if _is_right(user, password, tries, wrong) else None


def is_current(user: User, password: str) -> bool:
    """For a user who is signed in, and is asked for it again. Raises `TooManyRequests`."""
    wrong: Share = (WRONG, f"signed-in-{_lock_on(user)}")
    return _is_right(user, password, (TRIES_BY_USER, user.pk), [wrong])


def hashed(password: str) -> str:
    with _turn_to_hash():
        return make_password(password)


def _is_right(user: User | None, password: str, tries: Share, wrong: list[Share]) -> bool:
    check_all(tries, *wrong)
    spend_all(tries)
    with _turn_to_hash():
        # Guesses that were ahead in the queue may have used up the allowance.
        check_all(*wrong)
        if user is None:
            make_password(password)  # To take as long.
        elif user.check_password(password):
            # Of guesses made at once, those past the limit must get one answer, right or wrong.
            check_all(*wrong)
            return True
        spend_all(*wrong)
        return False


@contextmanager
def _turn_to_hash() -> Iterator[None]:
    """A hash takes a good part of a second. A crowd queues, so that games go on meanwhile."""
    if not connection.in_atomic_block:
        # Or the queue would hold every connection in PostgreSQL's pool.
        connection.close()
    with _cores:
        yield


def _lock_on(user: User) -> str:
    """Guesses count against one password, so setting another ends a lock-out, from any process."""
    return f"{user.pk}-{_digest(user.password)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
