import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import requests

from solitaire.services import web_status
from tests.support.player import NOTHING_AUTOMATIC, ApiPlayer
from tests.support.site import free_port, wait_for

pytestmark = pytest.mark.stack


def at_once(player, path, forms):
    """Post each form on a connection of its own, all released together."""
    gate = threading.Barrier(len(forms))
    cookies = player.session.cookies.get_dict()

    def post(form):
        gate.wait()
        headers = {"X-CSRFToken": cookies["csrftoken"]}
        return requests.post(player.url + path, form, cookies=cookies, headers=headers, timeout=60)

    with ThreadPoolExecutor(len(forms)) as pool:
        return list(pool.map(post, forms))


def test_of_sixteen_requests_with_one_version_exactly_one_wins(either_site):
    player = ApiPlayer(either_site.url)
    game = player.start(deal=1)
    for version in range(5):
        forms = [{"version": version, "key": f"tab{n}-{version}", "source": "s"} for n in range(16)]
        answers = at_once(player, f"/games/{game['id']}/move/", forms)
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 15
    after = player.read(game)
    assert (after["version"], after["moves"], len(after["piles"]["w"])) == (5, 5, 5)


def test_racing_requests_start_one_daily_attempt_and_finish_it_once(either_site):
    player = ApiPlayer(either_site.url)
    player.sign_up("Racer")
    assert player.submit("/settings/table/", **NOTHING_AUTOMATIC).ok
    about = f"{player.url}/api/v1/daily/four-by-ten/"
    day = wait_for(lambda: requests.get(about).json().get("day"), "the board", seconds=180)

    started = {page.url for page in at_once(player, f"/four-by-ten/daily/{day}/start/", [{}] * 4)}
    assert len(started) == 1
    path = started.pop().removeprefix(player.url) + "move/"
    [(line,)] = either_site.sql(
        f"SELECT line FROM daily_board WHERE variant = 'four-by-ten' AND day = '{day}'"
    )
    *forms, last = (
        {"version": version, "source": move.split("-")[0], "target": move.split("-")[1]}
        for version, move in enumerate(line.split())
    )
    for form in forms:
        assert player.submit(path, **form).status_code == 200
    answers = at_once(player, path, [last | {"key": "phone"}, last | {"key": "laptop"}])

    assert sorted(answer.status_code for answer in answers) == [200, 409]
    ranking = player.session.get(f"{about}{day}/leaderboard/").json()
    assert [row["moves"] for row in ranking["top"] if row["name"] == "Racer"] == [len(line.split())]


@contextmanager
def second_web_process(site, folder):
    """As on another host: it shares the database, Redis and the secret key, and no files."""
    port = free_port()
    key = (site.folder / "secret-key").read_text()
    env = site.env | {"SOLITAIRE_DATA": str(folder), "SOLITAIRE_SECRET_KEY": key}
    with subprocess.Popen(site.command("service", "web", "--port", str(port)), env=env) as process:
        try:
            wait_for(lambda: web_status("127.0.0.1", port), "the second web process")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def test_two_web_processes_serve_one_game_with_no_sticky_routing(full_site, tmp_path):
    with second_web_process(full_site, tmp_path) as other:
        player = ApiPlayer(full_site.url)
        game = player.start("freecell", deal=617)
        while game["status"] != "won":
            hint = player.hint(game)
            player.url = other if player.url == full_site.url else full_site.url
            game = player.move(game, hint["move"])
    assert game["version"] == game["moves"] >= 52
