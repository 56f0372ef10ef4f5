import random

import pytest


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """The same pairings, tiles and dice on every run."""
    rng = random.Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda length=32: rng.randbytes(length).hex())
