"""Reading settings from the environment. A malformed one stops start-up with its name."""

import contextlib
import os
import re
import secrets
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

T = TypeVar("T")
Default = TypeVar("Default")

_HOST = re.compile(r"\*|[a-z0-9.-]+|\[[0-9a-f:.]+\]", re.IGNORECASE)
_SWITCHES = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def read(name: str, parse: Callable[[str], T], default: Default) -> T | Default:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    try:
        return parse(text)
    except (ValueError, KeyError, OSError, ImproperlyConfigured) as error:
        raise ImproperlyConfigured(f"{name} is malformed: {error}") from None


def require(name: str, parse: Callable[[str], T]) -> T:
    value = read(name, parse, None)
    if value is None:
        raise ImproperlyConfigured(f"{name} must be set in production.")
    return value


def folder(name: str | Path) -> Path:
    """A private folder, made if it is missing."""
    path = Path(name).expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def count(text: str) -> int:
    if not (text.isascii() and text.isdigit()):
        raise ValueError(f"{text!r} is not a whole number")
    return int(text)


def title(text: str) -> str:
    if len(text) > 40 or not text.isprintable():
        raise ValueError("it must be one line of at most 40 characters")
    return text


def secret(text: str) -> str:
    if len(text) < 50 or len(set(text)) < 5:
        raise ValueError("it needs 50 or more random characters")
    return text


def database_url(text: str) -> dict[str, Any]:
    if _split_url(text).scheme not in ("postgres", "postgresql", "sqlite"):
        raise ValueError("it must start with postgres:// or sqlite://")
    config: dict[str, Any] = environ.Env.db_url_config(text)
    if not config["NAME"]:
        raise ValueError("it names no database")
    return config


def redis_url(text: str) -> str:
    url = _split_url(text)
    if url.scheme not in ("redis", "rediss") or not url.hostname:
        raise ValueError("it must look like redis://host:6379/0")
    if url.path.strip("/") and not url.path.strip("/").isdigit():
        raise ValueError("its database must be a number")
    return text


def _split_url(text: str) -> SplitResult:
    # The errors of urllib quote parts of the address, which may be parts of a password.
    try:
        url = urlsplit(text)
        url.port  # noqa: B018
    except ValueError:
        raise ValueError("its host or port cannot be read; percent-encode the password") from None
    return url


def switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise ValueError(f"{text!r} is neither on nor off")
    return _SWITCHES[text.lower()]


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def hosts(text: str) -> list[str]:
    given = names(text)
    if not given:
        raise ValueError("it names no host")
    if not all(_HOST.fullmatch(name) for name in given):
        raise ValueError("give host names alone, with no scheme, port or path")
    return given


def generated_secret(path: Path) -> str:
    """The key in this file, made on first use. Linking makes racing processes agree on one."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text()


def source_digest(*packages: Path) -> str:
    paths = sorted(path for package in packages for path in package.rglob("*.py"))
    return f"{zlib.crc32(b''.join(map(Path.read_bytes, paths))):08x}"
