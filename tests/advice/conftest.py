import pytest

from games.advice import consulting


@pytest.fixture(autouse=True)
def consulting_in_this_process(monkeypatch):
    """Spares these tests a process of their own. test_consulting.py has the real one."""
    monkeypatch.setattr(consulting, "consult", lambda function, *args: function(*args))
