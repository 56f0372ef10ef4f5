import json
import logging
import sys
from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from atlantis_site.monitoring.logs import JsonFormatter, TextFormatter, redact
from games.core.models import Game
from tests.accounts.factories import UserFactory
from tests.tables import start_game

TOKEN = "onlyLettersInThisToken"


@pytest.mark.parametrize("formatter", [JsonFormatter(), TextFormatter()])
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"Not Found: /invite/{TOKEN}/", TOKEN),
        (f"Not Found: /mistyped/{TOKEN}.", TOKEN),
        ("Forbidden: /accounts/email/verify/Mw:1vYx2b:Zk-3f_9aQ0Zk-3f_9aQ0/", "Zk-3f"),
        ("GET /games/3/replay/?key=abc123", "abc123"),
        ("Cannot reach postgres://atlantis:hunter2@db/atlantis", "hunter2"),
        ("Bearer atl_abc-def", "abc-def"),
        (f"secret {'0f' * 32}", "0f0f"),
        ("550 <ada@example.org> is unknown", "ada@"),
        ("violates\nDETAIL:  Failing row contains (1, place 4 F5).", "place 4"),
    ],
)
def test_a_secret_is_in_neither_a_message_nor_its_traceback(formatter, text, secret):
    try:
        raise ValueError(text)
    except ValueError:
        record = logging.makeLogRecord({"msg": text, "exc_info": sys.exc_info()})
    line = formatter.format(record)
    assert "ValueError" in line
    assert secret not in line


def test_what_is_no_secret_stays_readable():
    text = 'Not Found: /games/12/act/ in File "/srv/games/0006_standing_and_sign_up.py", line 3'
    assert redact(text) == text


def test_a_request_is_logged_as_json_under_its_route(db, client, caplog):
    with caplog.at_level(logging.INFO, "atlantis_site"):
        status = client.get(f"/invite/{TOKEN}/").status_code
    lines = [json.loads(JsonFormatter().format(record)) for record in caplog.records]
    (line,) = [line for line in lines if "route" in line]
    assert (line["route"], line["status_code"]) == ("/invite/<slug:token>/", status)
    assert TOKEN not in str(lines)


def test_metrics_need_their_token(db, client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "sesame"
    for offered in ("", "Bearer ", "Bearer sesam", "Bearer sésame"):
        assert client.get("/metrics", headers={"Authorization": offered}).status_code == 401


def test_metrics_count_games_and_show_overdue_work(db, client, settings):
    settings.METRICS_TOKEN = "sesame"
    start_game(users=["easy", UserFactory()])
    Game.objects.update(bot_due=timezone.now() - timedelta(minutes=5))
    client.get("/healthz")
    text = client.get("/metrics", headers={"Authorization": "Bearer sesame"}).content.decode()
    found = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert found["atlantis_games", "running"] == found["atlantis_database_up",] == 1
    assert found["atlantis_job_delay_seconds", "BotTurns"] >= 300
    assert found["atlantis_request_seconds_count", "/healthz", "200"] >= 1
