import pytest
import requests

from games.daily.boards import days_ready
from games.daily.models import Board
from games.daily.tasks import prepare_boards
from games.jobs.models import Job
from games.rules import VARIANTS
from solitaire.celery import app
from tests.support.daily import make_board
from tests.support.games import run_jobs
from tests.support.player import ApiPlayer
from tests.support.site import PASSWORD, wait_for


@pytest.mark.stack
def test_with_redis_down_play_and_login_go_on_and_hints_recover(full_site):
    ApiPlayer(full_site.url).sign_up("Patient")
    player = ApiPlayer(full_site.url)
    game = player.start(deal=7001)
    full_site.redis.stop()
    try:
        game = player.move(game, "s-w")
        login = player.submit("/accounts/login/", login="patient@example.org", password=PASSWORD)
        assert "Patient" in login.text
        game = player.move(game, "s-w")
        refused = player.post(f"games/{game['id']}/hint/")
        assert refused.status_code == 503
        assert "Hints are unavailable" in refused.json()["detail"]
    finally:
        full_site.redis.start()
    assert player.hint(game)["verdict"] == "won"


@pytest.mark.stack
def test_a_hint_whose_message_redis_lost_is_sent_again(full_site):
    player = ApiPlayer(full_site.url)
    game = player.start(deal=7002)
    [worker] = full_site.children("hints")
    worker.suspend()
    try:
        player.post(f"games/{game['id']}/hint/")
        full_site.redis.stop()
        full_site.redis.start()
    finally:
        worker.resume()
    assert player.hint(game)["verdict"] == "won"


@pytest.mark.stack
def test_postgresql_restarting_gives_a_clear_503_and_then_all_goes_on(full_site):
    player = ApiPlayer(full_site.url)
    game = player.move(player.start(deal=7003), "s-w")
    ours = full_site.children()
    full_site.postgres.stop("immediate")
    try:
        page = player.session.get(f"{player.url}/number-ten/")
        assert (page.status_code, page.headers["Retry-After"]) == (503, "2")
        assert "The database is out of reach" in page.text
        move = player.post(f"games/{game['id']}/moves/", {"version": 1, "move": "s-w"})
        assert (move.status_code, move.json()["code"]) == (503, "unavailable")
        assert requests.get(f"{player.url}/healthz").status_code == 503
    finally:
        full_site.postgres.start()

    wait_for(full_site.is_up, "the site")
    assert player.read(game)["piles"] == game["piles"]
    assert player.hint(player.move(game, "s-w"))["verdict"] == "won"
    assert full_site.children() == ours


@pytest.mark.stack
def test_a_worker_keeps_its_connection_and_replaces_one_that_has_died(full_site):
    player, [worker] = ApiPlayer(full_site.url), full_site.children("hints")

    def ports_after_a_search(number):
        game = player.start(deal=number)
        assert player.hint(game)["verdict"] == "won"
        live = [each for each in worker.net_connections() if each.status == "ESTABLISHED"]
        return {each.laddr.port for each in live if each.raddr.port == full_site.postgres.port}

    def both_connections():
        """One is the pulse's, which may still be recovering from an earlier test."""
        return len(ports := ports_after_a_search(7004)) == 2 and ports

    ports = wait_for(both_connections, "the worker to keep a connection")
    assert ports_after_a_search(7005) == ports

    theirs = f"client_port IN {tuple(ports)}"
    full_site.sql(f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {theirs}")
    logged = len(full_site.log.read_text())
    assert ports_after_a_search(7006) - ports
    assert "solver.tasks.work" not in full_site.log.read_text()[logged:]


@pytest.mark.slow
def test_after_ten_days_without_beat_the_boards_catch_up(client, workers, time):
    seen = make_board("number-ten")
    time.passes(days=10)

    assert "is proving" in client.get("/number-ten/daily/").text
    run_jobs()
    today = Board.objects.exclude(pk=seen.pk).get()

    prepare_boards()
    prepare_boards()
    waiting = Job.objects.filter(state="queued")
    assert waiting.count() == 8 * len(VARIANTS) - 1
    waiting.exclude(key__startswith="number-ten").delete()
    run_jobs()
    assert days_ready()["number-ten"] == 8
    for board in (seen, today):
        assert Board.objects.get(day=board.day).cards == board.cards


def test_every_scheduled_task_exists():
    app.loader.import_default_modules()
    scheduled = {entry["task"] for entry in app.conf.beat_schedule.values()}
    assert len(scheduled) == 8
    assert scheduled <= set(app.tasks)
