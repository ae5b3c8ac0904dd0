"""Django itself: apps, storage and guards."""

from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import django_stubs_ext
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from ..environment import (
    count,
    database_url,
    folder,
    generated_secret,
    hosts,
    names,
    read,
    redis_url,
    require,
    secret,
    source_digest,
    switch,
    title,
)

django_stubs_ext.monkeypatch()

# A wheel carries templates/, static/ and seeds/ inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
ASSETS_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
SEEDS_DIR = ASSETS_DIR / "seeds"
DATA_DIR = read("SOLITAIRE_DATA", folder, None) or folder(user_data_path("solitaire"))

PRODUCTION = read("SOLITAIRE_PRODUCTION", switch, False)
if PRODUCTION:
    DEBUG = False
    SECRET_KEY = require("SOLITAIRE_SECRET_KEY", secret)
    ALLOWED_HOSTS = require("SOLITAIRE_HOSTS", hosts)
    # No default is safe: with too few, all share one limit; with too many, addresses are forged.
    PROXY_COUNT = require("SOLITAIRE_PROXIES", count)
    require("DATABASE_URL", str)
    require("REDIS_URL", str)
else:
    DEBUG = read("SOLITAIRE_DEBUG", switch, False)
    SECRET_KEY = read("SOLITAIRE_SECRET_KEY", str, "") or generated_secret(DATA_DIR / "secret-key")
    ALLOWED_HOSTS = read("SOLITAIRE_HOSTS", hosts, ["localhost", "127.0.0.1", "[::1]"])
    PROXY_COUNT = read("SOLITAIRE_PROXIES", count, 0)
SECRET_KEY_FALLBACKS: list[str] = read("SOLITAIRE_OLD_SECRET_KEYS", names, [])
SITE_NAME = read("SOLITAIRE_SITE_NAME", title, "Solitaire")
INVITATION_ONLY = read("SOLITAIRE_INVITATION_ONLY", switch, False)
OPERATOR_TOKEN = read("SOLITAIRE_OPERATOR_TOKEN", str, "")
RATE_LIMITS = read("SOLITAIRE_RATE_LIMITS", switch, True)
REDIS_URL = read("REDIS_URL", redis_url, "")
#: The daily boards and their streaks change at midnight in this zone.
DAILY_ZONE = read("SOLITAIRE_DAILY_ZONE", ZoneInfo, ZoneInfo("UTC"))
DAILY_DAYS_AHEAD = read("SOLITAIRE_DAILY_DAYS_AHEAD", count, 7)
#: Changes with the rules or the searches, so that no answer of an earlier solver is used again.
SOLVER_VERSION = source_digest(_PACKAGE.parent / "games/rules", _PACKAGE.parent / "solver/search")

INSTALLED_APPS = [
    "solitaire",
    "solver",
    "games.api",
    "games.challenges",
    "games.clubs",
    "games.coach",
    "games.daily",
    "games.deals",
    "games.feedback",
    "games.guides",
    "games.jobs",
    "games.play",
    "games.profiles",
    "games.puzzles",
    "games.staff",
    "games.stats",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "solitaire.pooler.Config",
    "solitaire.staticfiles.Config",
]

MIDDLEWARE = [
    "solitaire.health.probe_middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "solitaire.metrics.timing_middleware",
    "django.middleware.gzip.GZipMiddleware",
    "accounts.languages.LanguageMiddleware",
    "solitaire.content_policy.content_policy_middleware",
    "solitaire.errors.body_limit_middleware",
    "solitaire.odd_requests.odd_request_middleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "games.play.middleware.GameAccessMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solitaire.errors.DeletedPlayerMiddleware",
    "accounts.unsent.UnsentFormMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.limits.LimitMiddleware",
]

ROOT_URLCONF = "solitaire.urls"
WSGI_APPLICATION = "solitaire.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            # The site's name is a tag, since error pages and mail have no context processors.
            "builtins": ["accounts.templatetags.site_name", "accounts.formats", "games.names"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.context.preferences",
                "games.context.variants",
            ],
        },
    },
]

# Storage

_SQLITE = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "solitaire.sqlite3"}
_DATABASE: dict[str, Any] = read("DATABASE_URL", database_url, _SQLITE)
if _DATABASE["ENGINE"] == _SQLITE["ENGINE"]:
    # Without IMMEDIATE, a transaction that reads and then writes fails instead of waiting.
    _DATABASE["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "timeout": 20,
        "transaction_mode": "IMMEDIATE",
    }
else:
    _DATABASE["ENGINE"] = "solitaire.postgresql"
    _DATABASE["OPTIONS"] = {
        "prepare_threshold": 5,
        "connect_timeout": 3,
        # These end a connection whose other end has vanished, as after a failover.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "tcp_user_timeout": 20_000,
        "server_side_binding": True,
        **_DATABASE.get("OPTIONS", {}),
    }
DATABASES = {"default": {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True, **_DATABASE}}
# A connection pooler would lose them between transactions.
DATABASES["default"]["DISABLE_SERVER_SIDE_CURSORS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_DATABASE_CACHE = {
    "BACKEND": "solitaire.cache.DatabaseCache",
    "LOCATION": "cache",
    # It holds the login limits, which culling would reset.
    "OPTIONS": {"MAX_ENTRIES": 100_000},
}
_REDIS_CACHE = {"BACKEND": "solitaire.cache.FallbackCache", "LOCATION": REDIS_URL}
CACHES = {
    "default": _REDIS_CACHE if REDIS_URL else _DATABASE_CACHE,
    "database": _DATABASE_CACHE,
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        # Most are kept once for each game and language.
        "OPTIONS": {"MAX_ENTRIES": 1500},
    },
}

# Only our own pages load these files, and the header would add 2 KB to a first visit.
WHITENOISE_ALLOW_ALL_ORIGINS = False
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "solitaire.staticfiles.Storage"}}

# Players

AUTH_USER_MODEL = "accounts.User"
SESSION_ENGINE = "accounts.sessions"
# A guest is known only by this cookie, and is kept for a year from their last visit.
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
LANGUAGE_CODE = "en-gb"
#: Each under its own name. The catalogues are in solitaire/locale/.
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("ja", "日本語"),
]
LANGUAGE_COOKIE_NAME = "language"
TIME_ZONE = "UTC"

# Guards

CSRF_FAILURE_VIEW = "accounts.unsent.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 128 * 1024
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PRODUCTION:
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"without_paths": {"()": "solitaire.logs.WithoutPaths"}},
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"},
        "json": {
            "()": "pythonjsonlogger.json.JsonFormatter",
            "format": "%(levelname)s %(name)s %(message)s",
            "timestamp": True,
        },
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "filters": ["without_paths"],
            "formatter": "json" if PRODUCTION else "plain",
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A refused move is ordinary play, not a warning.
        "django.request": {"level": "ERROR"},
        "solitaire": {"level": "INFO" if PRODUCTION else "WARNING"},
        "solver": {"level": "INFO" if PRODUCTION else "WARNING"},
    },
}
