"""Settings, read from the environment. docs/hosting.md describes each variable."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from atlantis_site.installation import data_dir
from atlantis_site.serving import static_files
from atlantis_site.settings import environment as env
from atlantis_site.settings.accounts import *  # noqa: F403
from games import features

# Lets annotations such as ModelAdmin[User] be evaluated.
django_stubs_ext.monkeypatch()

PACKAGE_DIR = Path(__file__).resolve().parent.parent
# A wheel has templates/, static/ and locale/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = Path(env.text("ATLANTIS_DATA_DIR", "data")).expanduser().resolve()

DEBUG = env.flag("ATLANTIS_DEBUG")
GIVEN_SECRET_KEY = env.text("ATLANTIS_SECRET_KEY")
# Reading the settings creates nothing. The made-up key is for commands that need no site, such
# as `check`: whatever signs anything first finds the real one, in installation/.
SECRET_KEY = GIVEN_SECRET_KEY or data_dir.secret_key(DATA_DIR) or data_dir.new_key()

# Application

INSTALLED_APPS = [
    "atlantis_site",
    "accounts",
    "games",
    "allauth",
    "allauth.account",
    "channels",
    "csp",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "atlantis_site.monitoring.measuring.MeasuringMiddleware",
    "atlantis_site.web.middleware.CompressionMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.api.problems.JsonProblemsMiddleware",
    "atlantis_site.web.middleware.BodySizeMiddleware",
    "atlantis_site.bad_requests.reading.ReadingMiddleware",
    "atlantis_site.web.repeats.RepeatsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "atlantis_site.web.request_rate.RequestRateMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.TimeZoneMiddleware",
    "accounts.guests.RenewalMiddleware",
    "accounts.middleware.AllowanceMiddleware",
    "atlantis_site.web.stale_forms.StaleFormsMiddleware",
    "games.privacy.middleware.DepartureMiddleware",
    "games.suspensions.middleware.SuspensionMiddleware",
]

SESSION_ENGINE = "atlantis_site.bad_requests.sessions"
CSRF_FAILURE_VIEW = "atlantis_site.bad_requests.strangers.csrf_failure"
ROOT_URLCONF = "atlantis_site.urls"
ASGI_APPLICATION = "atlantis_site.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "libraries": features.modules("tags"),
        },
    },
]
FORM_RENDERER = "atlantis_site.web.forms.SiteFormRenderer"

STATIC_VERSION = static_files.version(ASSETS_DIR / "static")
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
STATICFILES_DIRS = [ASSETS_DIR / "static"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "German")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

# Database

DATABASE: dict[str, Any] = (
    env.database("DATABASE_URL")
    if env.text("DATABASE_URL")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "atlantis.sqlite3")}
)
if DATABASE.get("ENGINE") == "django.db.backends.sqlite3":
    if DATABASE["NAME"] == ":memory:":
        raise ImproperlyConfigured("DATABASE_URL must name a file, as in sqlite:////path/to/file.")
    DATABASE["CONN_MAX_AGE"] = None
    DATABASE["OPTIONS"] = {
        # A deferred transaction that goes on to write fails at once when another is writing.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # FULL: a move that was acknowledged survives a power cut.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
elif DATABASE.get("ENGINE") == "django.db.backends.postgresql":
    DATABASE["CONN_HEALTH_CHECKS"] = True
    DATABASE.setdefault("OPTIONS", {})["pool"] = {
        "min_size": 1,
        "max_size": env.number("ATLANTIS_DATABASE_POOL_SIZE", 20, least=1),
        "timeout": 10,
        # The pauses between tries double until then, and would outlast a long failure.
        "reconnect_timeout": 3,
    }
    DATABASE["OPTIONS"].setdefault("connect_timeout", 5)
else:
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
DATABASES = {"default": DATABASE}
# See occupancy.py. Tests import the application without serving it.
CLAIMS_DATABASE = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Messages between sockets, and the cache that counts rate limits

REDIS_URL = env.text("REDIS_URL")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://", "unix://")):
    raise ImproperlyConfigured("REDIS_URL must begin with redis://, rediss:// or unix://.")
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "atlantis_site.sockets.relay.RelayLayer",
        # Redis's messages ignore its database number, which may be all that parts two sites.
        "CONFIG": {"redis_url": REDIS_URL, "prefix": f"atlantis{urlsplit(REDIS_URL).path}"},
    }
}
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    CACHES = {"default": {"BACKEND": "atlantis_site.web.cache.SharedCache", "LOCATION": REDIS_URL}}
else:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # The default of 300 would let a burst of requests push rate limits out.
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }

# Mail

MAIL_ENABLED = bool(env.text("EMAIL_URL"))
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("ATLANTIS_MAIL_FROM", "atlantis@localhost")
if MAIL_ENABLED:
    globals().update(env.mail_server("EMAIL_URL"))

# Addresses and transport security

# `serve --host` adds the addresses that it listens on.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.names("ATLANTIS_ALLOWED_HOSTS")]
CSRF_TRUSTED_ORIGINS: list[str] = []

SITE_URL = env.text("ATLANTIS_URL").strip().rstrip("/").lower()
if SITE_URL:
    site = urlsplit(SITE_URL)
    if site.scheme not in {"http", "https"} or not site.hostname or site.path:
        raise ImproperlyConfigured("ATLANTIS_URL must look like https://atlantis.example.org.")
    ALLOWED_HOSTS.append(site.hostname)
    CSRF_TRUSTED_ORIGINS.append(SITE_URL)

HTTPS = SITE_URL.startswith("https://")
# `serve` does not speak TLS, so an https address means that a proxy stands in front.
ALLAUTH_TRUSTED_PROXY_COUNT = env.number("ATLANTIS_PROXY_COUNT", 1 if HTTPS else 0)
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = HTTPS
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    # Monitors ask each process directly.
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.flag("ATLANTIS_HSTS_PRELOAD")
# Over plain HTTP browsers ignore this header, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Limits

MAX_ADDRESS_SIZE = 8 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
SOCKET_MAX_MESSAGE_SIZE = 16 * 1024
SOCKET_MAX_BACKLOG = 2 * 1024 * 1024
SOCKET_MESSAGE_BURST = 300
SOCKET_MESSAGES_A_SECOND = 20
SOCKETS_A_PERSON = env.number("ATLANTIS_SOCKETS_A_PERSON", 50)
REQUESTS_A_MINUTE = env.number("ATLANTIS_REQUESTS_A_MINUTE", 1200)

# API

# How many, in how many seconds.
API_RATE_LIMITS = {"request": (600, 60), "new_game": (60, 60 * 60)}

# Bots

# Multiplies the pauses between a bot's moves.
BOT_PACE = env.number("ATLANTIS_BOT_PACE", 1.0, most=10)
# Two at least, so that one stuck bot does not stop the rest.
BOT_PROCESSES = env.number("ATLANTIS_BOT_PROCESSES", min(max(os.cpu_count() or 0, 2), 4), least=1)

# Logs and metrics

METRICS_TOKEN = env.text("ATLANTIS_METRICS_TOKEN")
LOG_LEVEL = env.text("ATLANTIS_LOG_LEVEL", "warning").upper()
LOG_FORMAT = env.text("ATLANTIS_LOG_FORMAT") or ("text" if os.isatty(2) else "json")
if LOG_LEVEL not in {"INFO", "WARNING", "ERROR"}:
    raise ImproperlyConfigured("ATLANTIS_LOG_LEVEL must be info, warning or error.")
if LOG_FORMAT not in {"text", "json"}:
    raise ImproperlyConfigured("ATLANTIS_LOG_FORMAT must be text or json.")
LIBRARY_LOG_LEVEL = "ERROR" if LOG_LEVEL == "ERROR" else "WARNING"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"()": "atlantis_site.monitoring.logs.TextFormatter"},
        "json": {"()": "atlantis_site.monitoring.logs.JsonFormatter"},
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["console"], "level": LIBRARY_LOG_LEVEL},
    "loggers": {
        # Django's own handlers would log nothing to the console unless DEBUG is on.
        "django": {"handlers": [], "level": LIBRARY_LOG_LEVEL},
        **{package: {"level": LOG_LEVEL} for package in ("accounts", "atlantis_site", "games")},
    },
}
