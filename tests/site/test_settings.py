import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from atlantis_site.settings import environment
from tests.servers import ROOT, Server


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("DATABASE_URL", "mysql://db/atlantis"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("ATLANTIS_URL", "example.org"),
        ("REDIS_URL", "localhost"),
        ("ATLANTIS_LOG_LEVEL", "loud"),
        ("ATLANTIS_PROXY_COUNT", "one"),
        ("EMAIL_URL", "mail.example.org"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, variable, text):
    result = Server(tmp_path).manage("check", **{variable: text})
    assert result.returncode == 1
    assert result.stderr.startswith(f"{variable} must")


@pytest.mark.parametrize(("given", "read"), [("", 1.0), (" 2.5 ", 2.5), ("0", 0)])
def test_a_number_may_be_left_empty(monkeypatch, given, read):
    monkeypatch.setenv("PACE", given)
    assert environment.number("PACE", 1.0, most=10) == read


@pytest.mark.parametrize("given", ["fast", "-1", "11", "nan"])
def test_a_bad_number_is_told_its_range(monkeypatch, given):
    monkeypatch.setenv("PACE", given)
    with pytest.raises(ImproperlyConfigured, match="PACE must be a number from 0 to 10"):
        environment.number("PACE", 1.0, most=10)


def test_names_may_have_spaces_after_their_commas(monkeypatch):
    monkeypatch.setenv("HOSTS", "a.example, b.example,")
    assert environment.names("HOSTS") == ["a.example", "b.example"]


def test_a_value_that_begins_with_a_dollar_is_read_as_it_is(monkeypatch):
    monkeypatch.setenv("KEY", "$HOME")
    assert environment.text("KEY") == "$HOME"


@pytest.mark.parametrize(
    ("url", "port", "security"),
    [
        ("smtps://mail.example", 465, {"EMAIL_USE_SSL"}),
        ("smtps://mail.example:465", 465, {"EMAIL_USE_SSL"}),
        ("smtps://mail.example:2465", 2465, {"EMAIL_USE_SSL"}),
        ("smtp+tls://mail.example:465", 465, {"EMAIL_USE_SSL"}),
        ("smtp://mail.example:465", 465, {"EMAIL_USE_SSL"}),
        ("smtps://mail.example:587", 587, {"EMAIL_USE_TLS"}),
        ("smtp+tls://mail.example:587", 587, {"EMAIL_USE_TLS"}),
        ("smtp://mail.example:25", 25, set()),
    ],
)
def test_a_mail_server_is_spoken_to_as_its_port_expects(monkeypatch, url, port, security):
    monkeypatch.setenv("MAIL", url)
    server = environment.mail_server("MAIL")
    assert server["EMAIL_PORT"] == port
    assert {name for name in ("EMAIL_USE_SSL", "EMAIL_USE_TLS") if server.get(name)} == security


def test_the_production_settings_pass_djangos_deployment_checks(tmp_path):
    site = Server(tmp_path, ATLANTIS_URL="https://atlantis.example", ATLANTIS_HSTS_PRELOAD="1")
    assert "no issues (0 silenced)" in site.manage("check", "--deploy").stdout


def test_the_manual_lists_every_setting():
    read = set(
        re.findall(
            r'env\.\w+\(\s*"(\w+)"', (ROOT / "atlantis_site/settings/__init__.py").read_text()
        )
    )
    assert read == set(
        re.findall(r"^\| `([A-Z_]+)` \|", (ROOT / "docs/hosting.md").read_text(), re.M)
    )


def test_behind_a_tls_proxy_cookies_are_secure(tmp_path):
    with Server(tmp_path, ATLANTIS_URL="https://atlantis.example") as server:
        from_proxy = {"Host": "atlantis.example", "X-Forwarded-Proto": "https"}
        response = server.get("/accounts/login/", from_proxy)
        plain = server.get("/rules/", {"Host": "atlantis.example"})
    assert plain.headers["Location"] == "https://atlantis.example/rules/"
    assert "Secure" in response.headers["Set-Cookie"]
    assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
