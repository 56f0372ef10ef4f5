"""Settings, read from the environment. docs/hosting.md describes each variable."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from atlantis_site import data_dir, static_files
from atlantis_site.account_settings import *  # noqa: F403

# Lets annotations such as ModelAdmin[User] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel has templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = data_dir.prepare(Path(env.str("ATLANTIS_DATA_DIR", "") or "data"))

DEBUG = env.bool("ATLANTIS_DEBUG", False)
SECRET_KEY = env.str("ATLANTIS_SECRET_KEY", "") or data_dir.secret_key(DATA_DIR)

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
    "ninja",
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
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.api.problems.JsonProblemsMiddleware",
    "atlantis_site.middleware.BodySizeMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.TimeZoneMiddleware",
    "accounts.middleware.AllowanceMiddleware",
]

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
        },
    },
]
FORM_RENDERER = "atlantis_site.forms.SiteFormRenderer"

STATIC_VERSION = static_files.version(ASSETS_DIR / "static")
STATIC_URL = f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
STATICFILES_DIRS = [ASSETS_DIR / "static"]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
TIME_ZONE = "UTC"
USE_TZ = True

# Database

DATABASE: dict[str, Any] = (
    env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "atlantis.sqlite3")}
)
if DATABASE.get("ENGINE") == "django.db.backends.sqlite3":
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
        "max_size": env.int("ATLANTIS_DATABASE_POOL_SIZE", 20),
        "timeout": 10,
    }
else:
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
DATABASES = {"default": DATABASE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Messages between sockets, and the cache that counts rate limits

REDIS_URL = env.str("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            # With redis-py's default time-out, a socket that idles for five seconds fails.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
        }
    }
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            # The default of 300 would let a burst of requests push rate limits out.
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }

# Mail

MAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("ATLANTIS_MAIL_FROM", "atlantis@localhost")
if MAIL_ENABLED:
    globals().update(env.email_url("EMAIL_URL"))

# Addresses and transport security

# `serve --host` adds the addresses that it listens on.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("ATLANTIS_ALLOWED_HOSTS", default=[])]
CSRF_TRUSTED_ORIGINS: list[str] = []

SITE_URL = env.str("ATLANTIS_URL", "").strip().rstrip("/").lower()
if SITE_URL:
    site = urlsplit(SITE_URL)
    if site.scheme not in {"http", "https"} or not site.hostname or site.path:
        raise ImproperlyConfigured("ATLANTIS_URL must look like https://atlantis.example.org.")
    ALLOWED_HOSTS.append(site.hostname)
    CSRF_TRUSTED_ORIGINS.append(SITE_URL)

HTTPS = SITE_URL.startswith("https://")
# `serve` does not speak TLS, so an https address means that a proxy stands in front.
ALLAUTH_TRUSTED_PROXY_COUNT = env.int("ATLANTIS_PROXY_COUNT", 1 if HTTPS else 0)
if ALLAUTH_TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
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

DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
SOCKET_MAX_MESSAGE_SIZE = 16 * 1024

# API

# How many, in how many seconds.
API_RATE_LIMITS = {"request": (600, 60), "new_game": (60, 60 * 60)}

# Bots

# Multiplies the pauses between a bot's moves.
BOT_PACE = env.float("ATLANTIS_BOT_PACE", 1.0)
# Two at least, so that one stuck bot does not stop the rest.
BOT_PROCESSES = env.int("ATLANTIS_BOT_PROCESSES", min(max(os.cpu_count() or 0, 2), 4))
if not 0 <= BOT_PACE <= 10 or BOT_PROCESSES < 1:
    raise ImproperlyConfigured(
        "ATLANTIS_BOT_PACE must be from 0 to 10, and ATLANTIS_BOT_PROCESSES at least 1."
    )

# Django's default logs nothing to the console unless DEBUG is on.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}},
}
