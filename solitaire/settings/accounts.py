"""Logging in, and mail. docs/accounts.md describes the variables."""

from email.utils import formataddr, parseaddr
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

import environ

from ..environment import names, read, require
from .site import ALLOWED_HOSTS, INSTALLED_APPS, PRODUCTION, RATE_LIMITS, SITE_NAME

_PROVIDERS = "allauth.socialaccount.providers"
_NOT_PROVIDERS = ["__pycache__", "base", "oauth", "oauth2"]
_UNUSABLE = {
    "it needs a key beside its client id and secret": [
        *("apple", "odnoklassniki", "stackexchange", "trello"),
    ],
    "it needs its server's address; use openid_connect if the server offers that": [
        *("amazon_cognito", "auth0", "gumroad", "jupyterhub", "lemonldap", "netiq"),
        *("nextcloud", "okta", "openid", "recharge", "salesforce", "saml", "shopify"),
    ],
    "django-allauth looks for its credentials under another name": ["daum", "fivehundredpx"],
    "it lets anyone log in as anyone": ["dummy"],
}


def _email_url(text: str) -> dict[str, Any]:
    advice = "it must look like smtp+tls://user:password@host:587, the password percent-encoded"
    try:
        config: dict[str, Any] = environ.Env.email_url_config(text)
    except Exception:
        # The library's own errors can quote parts of the password.
        raise ValueError(advice) from None
    if "smtp" in config["EMAIL_BACKEND"] and not config["EMAIL_HOST"]:
        raise ValueError(advice)
    # smtps is TLS from the start, and so is port 465. django-environ takes smtps for STARTTLS,
    # which sites may rely on: that stays so for its own port, and is tried second on any other.
    port = config["EMAIL_PORT"] or 587
    named = urlsplit(text).scheme == "smtps" and port != 587
    if named or (port == 465 and not config.get("EMAIL_USE_SSL")):
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False, "TRIES_STARTTLS": True}
    return config


def _sender(text: str) -> str:
    if "@" not in parseaddr(text)[1] or "\n" in text:
        raise ValueError("it must look like Solitaire <solitaire@example.org>")
    return text


def _provider_names(text: str) -> list[str]:
    for name in names(text):
        module = name.isidentifier() and find_spec(f"{_PROVIDERS}.{name}")
        if not (module and module.submodule_search_locations) or name in _NOT_PROVIDERS:
            raise ValueError(f"django-allauth has no provider {name!r}")
        for reason, unusable in _UNUSABLE.items():
            if name in unusable:
                raise ValueError(f"{name} cannot be used here: {reason}")
        if name == "steam" and not find_spec("openid"):
            raise ValueError("steam needs the package python3-openid")
        for suffix in ["CLIENT_ID", "SECRET", *(["URL"] if name == "openid_connect" else [])]:
            if not read(variable := f"SOLITAIRE_{name.upper()}_{suffix}", str, ""):
                raise ValueError(f"{name} needs {variable}")
    return names(text)


def _web_address(text: str) -> str:
    if urlsplit(text).scheme not in ("http", "https"):
        raise ValueError("it must start with https://")
    return text


def _provider_app(name: str) -> dict[str, Any]:
    prefix = f"SOLITAIRE_{name.upper()}"
    app: dict[str, Any] = {
        "client_id": read(f"{prefix}_CLIENT_ID", str, ""),
        "secret": read(f"{prefix}_SECRET", str, ""),
    }
    if name == "openid_connect":
        app["provider_id"] = "sso"
        app["name"] = read(f"{prefix}_NAME", str, "OpenID Connect")
        app["settings"] = {"server_url": read(f"{prefix}_URL", _web_address, "")}
    return app


# Mail

_MAIL = require("EMAIL_URL", _email_url) if PRODUCTION else read("EMAIL_URL", _email_url, {})
SENDS_MAIL = bool(_MAIL)
EMAIL_BACKEND = _MAIL.get("EMAIL_BACKEND", "django.core.mail.backends.console.EmailBackend")
EMAIL_HOST = _MAIL.get("EMAIL_HOST") or ""
EMAIL_HOST_USER = _MAIL.get("EMAIL_HOST_USER") or ""
EMAIL_HOST_PASSWORD = _MAIL.get("EMAIL_HOST_PASSWORD") or ""
EMAIL_USE_TLS = bool(_MAIL.get("EMAIL_USE_TLS"))
EMAIL_USE_SSL = bool(_MAIL.get("EMAIL_USE_SSL"))
EMAIL_PORT = _MAIL.get("EMAIL_PORT") or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
MAIL_TRIES_STARTTLS = "TRIES_STARTTLS" in _MAIL
EMAIL_FILE_PATH = _MAIL.get("EMAIL_FILE_PATH")
EMAIL_TIMEOUT = 10
_DOMAIN = next((host.lstrip(".") for host in ALLOWED_HOSTS if host != "*"), "localhost")
_SENDER = formataddr((SITE_NAME, f"solitaire@{_DOMAIN}"))
DEFAULT_FROM_EMAIL = read("SOLITAIRE_MAIL_FROM", _sender, _SENDER)

# Passwords

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
_VALIDATION = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_VALIDATION}.MinimumLengthValidator"},
    {"NAME": f"{_VALIDATION}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATION}.NumericPasswordValidator"},
    {
        "NAME": f"{_VALIDATION}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["email", "public_name"]},
    },
]
PASSWORD_RESET_TIMEOUT = 3 * 60 * 60

# Signing up and logging in

LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "login": "accounts.login_forms.LoginForm",
    "signup": "accounts.login_forms.SignupForm",
    "add_email": "accounts.login_forms.ChangeEmailForm",
    "change_password": "accounts.login_forms.ChangePasswordForm",
    "set_password": "accounts.login_forms.SetPasswordForm",
    "reset_password": "accounts.login_forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.login_forms.ResetPasswordKeyForm",
}
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_REAUTHENTICATION_METHODS = ["password"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if SENDS_MAIL else "none"
ACCOUNT_EMAIL_NOTIFICATIONS = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "accounts:profile"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# The mailed link logs in only the browser that signed up, and only for this long.
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_LOGIN_TIMEOUT = 60 * 60

# allauth counts in the default cache and raises if that is down, so it is never Redis alone.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/5m/key",
    "signup": "20/m/ip,200/h/ip",
    "reset_password": "20/m/ip,5/h/key",
}

# Logging in through another site

_CHOSEN = read("SOLITAIRE_LOGIN_PROVIDERS", _provider_names, [])
INSTALLED_APPS.extend(f"{_PROVIDERS}.{name}" for name in _CHOSEN)
SOCIALACCOUNT_PROVIDERS = {name: {"APPS": [_provider_app(name)]} for name in _CHOSEN}
SOCIALACCOUNT_ADAPTER = "accounts.social.SocialAdapter"
SOCIALACCOUNT_FORMS = {"signup": "accounts.login_forms.SocialSignupForm"}
# Everyone chooses their own public name; none is taken from a provider.
SOCIALACCOUNT_AUTO_SIGNUP = False
