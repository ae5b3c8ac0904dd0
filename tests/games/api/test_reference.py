import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from drf_spectacular.validation import validate_schema

from tests.support.site import ROOT, wait_for


@pytest.mark.django_db
def test_the_schema_is_valid_and_its_page_shows_every_call(client):
    schema = client.get("/api/schema/").json()
    validate_schema(schema)
    page = client.get("/api/docs/").text
    assert len(schema["paths"]) > 10
    assert all(f">{path}<" in page for path in schema["paths"])
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))


@pytest.mark.stack
def test_the_bot_in_the_docs_wins(site):
    bot = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    assert len(bot.splitlines()) <= 20
    done = subprocess.run([sys.executable, "-c", bot, site.url], capture_output=True, text=True)
    assert re.fullmatch(r"Won deal \d+ in \d+ moves.\n", done.stdout), done.stderr


@pytest.mark.stack
def test_schemathesis_finds_no_server_error_and_no_answer_off_the_schema(site, tmp_path):
    token = site.shell(
        "from accounts.tokens import issue_token\n"
        "user = User.objects.create_user('fuzz@example.org', public_name='Fuzzer')\n"
        "print(issue_token(user, 'fuzz'))"
    )
    api, headers = f"{site.url}/api/v1", {"Authorization": f"Bearer {token}"}
    game = requests.post(f"{api}/games/", json={"game": "freecell"}, headers=headers).json()
    day = wait_for(lambda: requests.get(f"{api}/daily/freecell/").json().get("day"), "a board")
    real = f'[parameters]\ngame_id = "{game["id"]}"\nrules = "freecell"\nday = "{day}"\n'
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    # Made-up paths lead only to 404s, so the bodies and methods are covered with the real ones.
    made_up = ("--phases", "fuzzing", "--include-path-regex", "[{]")
    for config, scope in [("", made_up), (real, ("--phases", "coverage,fuzzing"))]:
        (tmp_path / "schemathesis.toml").write_text(config)
        done = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/schema/"),
                *("--checks", f"{checks},response_schema_conformance"),
                *("--header", f"Authorization: Bearer {token}"),
                *(*scope, "--max-examples", "15", "--seed", "1"),
                *("--suppress-health-check", "all", "--request-timeout", "60"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
