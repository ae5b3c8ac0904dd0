import contextlib
import json
import os
import pkgutil
import subprocess
import sys

import pytest
from allauth.socialaccount import providers

from solitaire.settings.accounts import _provider_names
from tests.support.site import ROOT

SHOW = "import json, solitaire.settings as s; print(json.dumps(vars(s), default=str))"
#: Presses the button of every provider, with the network cut off, and prints where each leads.
PRESS_BUTTONS = r"""
import json, re, socket, django

def cut_off(*args, **kwargs):
    raise OSError("This test has no network.")

socket.getaddrinfo = socket.socket.connect = cut_off
django.setup()
from django.core.management import call_command
from django.test import Client

call_command("migrate", verbosity=0)
client = Client(headers={"Host": "localhost"})
buttons = re.findall(r'action="(/accounts/\w+/login/)', client.get("/accounts/login/").text)
answers = {path: client.post(path) for path in buttons}
print(json.dumps({path: each.get("Location", each.status_code) for path, each in answers.items()}))
"""
PRODUCTION = {
    "SOLITAIRE_PRODUCTION": "on",
    "SOLITAIRE_SECRET_KEY": "0123456789" * 6,
    "SOLITAIRE_HOSTS": "cards.example.org",
    "SOLITAIRE_PROXIES": "2",
    "DATABASE_URL": "postgres://127.0.0.1/solitaire",
    "REDIS_URL": "redis://127.0.0.1/0",
}


def start(code=SHOW, **env):
    env["SOLITAIRE_DATA"] = os.environ["SOLITAIRE_DATA"]
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_by_default_mail_goes_to_the_console_and_nothing_is_verified():
    found = json.loads(start(SOLITAIRE_RATE_LIMITS="off").stdout)
    assert "console" in found["EMAIL_BACKEND"]
    assert (found["ACCOUNT_EMAIL_VERIFICATION"], found["ACCOUNT_RATE_LIMITS"]) == ("none", False)


@pytest.mark.slow
def test_production_with_mail_and_a_provider():
    started = start(
        **PRODUCTION,
        EMAIL_URL="smtp+tls://post:p%40ss@mail.example.org",
        SOLITAIRE_LOGIN_PROVIDERS="github",
        SOLITAIRE_GITHUB_CLIENT_ID="an id",
        SOLITAIRE_GITHUB_SECRET="a secret",
    )
    found = json.loads(started.stdout)
    expected = {
        "ACCOUNT_EMAIL_VERIFICATION": "mandatory",
        "EMAIL_HOST_PASSWORD": "p@ss",
        "EMAIL_PORT": 587,
        "EMAIL_USE_TLS": True,
        "DEFAULT_FROM_EMAIL": "Solitaire <solitaire@cards.example.org>",
    }
    assert {name: found[name] for name in expected} == expected
    assert "allauth.socialaccount.providers.github" in found["INSTALLED_APPS"]


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        (PRODUCTION, "EMAIL_URL must be set"),
        ({"EMAIL_URL": "smtp://post:hunter2/x@mail.example.org"}, "EMAIL_URL is malformed"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "gitjub"}, "no provider 'gitjub'"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "oauth2"}, "no provider 'oauth2'"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "apple"}, "apple cannot be used here: it needs a key"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "okta"}, "use openid_connect"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "dummy"}, "anyone log in as anyone"),
        ({"SOLITAIRE_LOGIN_PROVIDERS": "github"}, "needs SOLITAIRE_GITHUB_CLIENT_ID"),
    ],
)
@pytest.mark.slow
def test_a_bad_setting_stops_start_up_with_its_name(env, cause):
    stopped = start(**env)
    assert cause in stopped.stderr.splitlines()[-1]
    assert "hunter2" not in stopped.stderr


@pytest.mark.slow
def test_every_provider_that_is_accepted_has_a_button_that_leads_to_it(monkeypatch):
    env, accepted = {"DJANGO_SETTINGS_MODULE": "tests.settings"}, []
    for _, name, _ in pkgutil.iter_modules(providers.__path__):
        for variable in (f"SOLITAIRE_{name.upper()}_{end}" for end in ("CLIENT_ID", "SECRET")):
            monkeypatch.setenv(variable, env.setdefault(variable, "made-up"))
        with contextlib.suppress(ValueError):
            accepted += _provider_names(name)
    done = start(PRESS_BUTTONS, SOLITAIRE_LOGIN_PROVIDERS=",".join(accepted), **env)
    assert done.returncode == 0, done.stderr
    led_to = json.loads(done.stdout)
    assert len(led_to) == len(accepted) > 90
    # Those of OAuth 1 call the provider first, and so show the page that says it is away.
    wrong = {path: to for path, to in led_to.items() if not str(to).startswith(("http", "503"))}
    assert wrong == {}
