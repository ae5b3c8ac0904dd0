import signal
import socket
import subprocess

import psutil
import pytest
import requests

from solitaire.services import web_status
from tests.support.player import ApiPlayer
from tests.support.site import Site, free_port, wait_for

pytestmark = pytest.mark.stack


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


needs_ipv6 = pytest.mark.skipif(not has_ipv6(), reason="This host has no IPv6 loopback.")


def all_gone(processes):
    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return wait_for(lambda: all(map(gone, processes)), "every child to end", seconds=30)


def test_a_guests_game_survives_a_restart_and_no_child_is_left_behind(tmp_path):
    with Site(tmp_path) as site:
        player = ApiPlayer(site.url)
        game = player.move(player.start(winnable=True), "s-w")
        site.wait_for_workers()
        children = site.children()
        assert len(children) >= 4
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(30) == 0
        assert all_gone(children)
        assert f"{site.url}/" in site.log.read_text()

        site.start()
        assert player.read(game)["piles"] == game["piles"]
        assert game["id"] in player.session.get(f"{site.url}/number-ten/").text

        wait_for(lambda: site.children("beat"), "beat")
        children = site.children()
        site.process.kill()
        assert all_gone(children)


def test_a_child_that_dies_is_restarted(site):
    for word in ("solitaire.web", "hints", "beat"):
        old = wait_for(lambda word=word: site.children(word), word)
        old[0].kill()
        wait_for(lambda word=word, old=old: set(site.children(word)) - set(old), "a new one")
        assert all_gone(old)
    wait_for(site.is_up, "the site")
    player, searched = ApiPlayer(site.url), "SELECT id FROM jobs_job WHERE kind = 'hint'"
    before = site.sql(searched)
    assert player.hint(player.start(deal=7014))["verdict"] in ("won", "unknown")
    assert site.sql(searched) != before


@pytest.mark.parametrize("host", ["127.0.0.1", pytest.param("::", marks=needs_ipv6)])
def test_a_port_that_is_taken_is_named(tmp_path, host):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port), reuse_port=True):
        command = site.command("serve", "--host", host, "--port", str(site.port))
        done = subprocess.run(command, env=site.env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert f"port {site.port}: Address already in use" in done.stderr


@needs_ipv6
def test_a_web_service_on_every_ipv6_address_takes_ipv4_too(site):
    port = free_port()
    command = site.command("service", "web", "--host", "::", "--port", str(port))
    with subprocess.Popen(command, env=site.env) as process:
        try:
            wait_for(lambda: web_status("::1", port) == 200, "the web service")
            assert web_status("127.0.0.1", port) == 200
        finally:
            process.terminate()
    assert process.returncode == 0


def test_the_web_process_never_loads_numba(site):
    player = ApiPlayer(site.url)
    player.hint(player.start(deal=2))

    def has_numba(word):
        return any("llvmlite" in m.path for p in site.children(word) for m in p.memory_maps())

    assert has_numba("hints")
    assert not has_numba("solitaire.web")


def test_the_web_probe_looks_where_it_is_told(site):
    site.manage("probe", "web", "--host", "localhost", "--port", str(site.port))
    with pytest.raises(
        AssertionError, match=f"No healthy web process at 127.0.0.2 port {site.port}"
    ):
        site.manage("probe", "web", "--host", "127.0.0.2", "--port", str(site.port))


def test_static_files_are_compressed_and_kept_for_good(site):
    page = requests.get(site.url).text
    sheet = next(part for part in page.split('"') if part.startswith("/static/css/site."))
    answer = requests.get(site.url + sheet)
    assert answer.headers["Content-Encoding"] == "gzip"
    assert "immutable" in answer.headers["Cache-Control"]


def test_two_workers_share_metrics_and_no_file_in_the_current_folder_shadows_a_package(
    tmp_path, monkeypatch
):
    for name in ("solitaire", "solver", "games", "accounts", "celery", "uvicorn", "redis"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('shadowed')")
    monkeypatch.chdir(tmp_path)
    with Site(tmp_path / "data", workers=2, SOLITAIRE_OPERATOR_TOKEN="token") as site:
        player = ApiPlayer(site.url)
        player.session.headers["Connection"] = "close"
        game = player.start("klondike", deal=1)
        for _ in range(20):
            game = player.move(game, "s-w")
        metrics = requests.get(f"{site.url}/metrics", headers={"Authorization": "Bearer token"})
        assert "solitaire_move_seconds_count 20.0" in metrics.text
        assert player.hint(player.start(deal=1))["verdict"] == "won"
        wait_for(lambda: ("beat",) in site.sql("SELECT role FROM jobs_pulse"), "beat")
        children = site.children()
    assert all_gone(children)
    assert "shadowed" not in site.log.read_text()
    assert "Traceback" not in site.log.read_text()
