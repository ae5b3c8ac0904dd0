import subprocess
import threading

import pytest
import requests

from tests.support.player import ApiPlayer
from tests.support.site import wait_for

pytestmark = pytest.mark.stack


def test_no_acknowledged_move_is_lost_or_doubled_when_the_web_process_is_killed(either_site):
    player = ApiPlayer(either_site.url)
    game = player.start("klondike", deal=1)
    breaks = []

    def kill_web():
        for process in either_site.web_processes():
            process.kill()

    def turn_the_stock(version):
        """As the table does: the same key and version again, until there is an answer."""
        try:
            form = {"version": version, "key": f"turn{version}", "source": "s"}
            return player.submit(f"/games/{game['id']}/move/", **form).status_code
        except requests.RequestException:
            breaks.append(version)
            return None

    killer, turns = threading.Timer(0.3, kill_web), 0
    killer.start()
    while not breaks or turns < breaks[-1] + 10:
        assert wait_for(lambda turns=turns: turn_the_stock(turns), "the site to come back") == 200
        turns += 1
    killer.join()

    after = player.read(game)
    assert after["version"] == after["moves"] == turns
    # Klondike's 24 stock cards and the redeal make a round of 25.
    assert len(after["piles"]["w"]) == turns % 25


def test_work_is_done_again_when_its_worker_is_killed_mid_task(either_site):
    player = ApiPlayer(either_site.url)
    player.hint(player.start("forty-thieves", deal=1))
    [worker] = either_site.children("hints")
    running = "SELECT id FROM jobs_job WHERE kind = 'hint' AND state = 'running'"

    def caught_at_work():
        """Freezes the worker before looking, so that what is seen is still true at the kill."""
        game = player.start("forty-thieves", winnable=False)
        while player.post(f"games/{game['id']}/hint/").status_code != 200:
            worker.suspend()
            if jobs := either_site.sql(running):
                return game, jobs[0][0]
            worker.resume()
        return None

    game, job = wait_for(caught_at_work, "a search in progress")
    worker.kill()

    assert player.hint(game)["verdict"] in ("won", "lost", "unknown")
    assert either_site.sql(f"SELECT state, attempts FROM jobs_job WHERE id = {job}") == [
        ("done", 2)
    ]


def test_a_worker_whose_job_hangs_ends_itself(site):
    hang = """
import time
from solver import heartbeat
heartbeat.LONGEST_JOB_SECONDS = 0
with (pulse := heartbeat.Heartbeat()).renewing(Job(pk=7, kind="hint")):
    pulse.start([])
    time.sleep(60)
"""
    command = site.command("shell", "--command", hang)
    done = subprocess.run(command, env=site.env, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "Job 7 (hint) has hung." in done.stderr
