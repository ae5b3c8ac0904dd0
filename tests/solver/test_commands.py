"""`deal` and `solve`, run as a user runs them."""

import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from django.core.management import CommandError, call_command

from games.rules import VARIANTS, RulesError, deal, format_board, parse_line, shuffled, verify

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def run(arguments, **options):
    return subprocess.run(MANAGE + arguments.split(), capture_output=True, timeout=300, **options)


@contextmanager
def started(arguments, **streams):
    command = MANAGE + arguments.split()
    with subprocess.Popen(command, start_new_session=True, **PIPES | streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def solve(capsys):
    def call(arguments):
        call_command("solve", *arguments.split())
        return capsys.readouterr().out

    return call


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_has_one_line_for_each_deal_in_the_order_asked(solve):
    answers = records(solve("four-by-ten 9 2-3 --json"))
    assert [(each["deal"], each["verdict"]) for each in answers] == [
        *((9, "lost"), (2, "won"), (3, "won"))
    ]
    assert answers[0]["moves"] == []
    assert verify(deal(VARIANTS["four-by-ten"], 2), parse_line(" ".join(answers[1]["moves"])))
    for each in answers:
        assert each["game"] == "four-by-ten"
        assert 0 < each["positions"] <= each["budget"] == 1_000_000
        assert each["seconds"] > 0


def test_a_search_that_runs_out_says_unknown(solve):
    [answer] = records(solve("number-ten 1 --positions 50 --json"))
    assert (answer["verdict"], answer["moves"]) == ("unknown", [])
    assert answer["positions"] <= 50


def test_short_gives_a_shorter_line(solve):
    [plain], [short] = (
        records(solve(f"number-ten 1 --positions 100,000 --json {flag}"))
        for flag in ("", "--short")
    )
    assert len(short["moves"]) < len(plain["moves"])


def test_one_deal_prints_its_line_and_several_print_a_summary(solve):
    heading, line = solve("freecell 1").split("\n", 1)
    assert heading.startswith(f"Deal 1: won in {len(line.split())} moves")
    assert verify(deal(VARIANTS["freecell"], 1), parse_line(line))
    assert "FreeCell, 3 deals: 2 won, 1 lost, 0 unknown" in solve("freecell 11981-11983")


@pytest.mark.slow
def test_jobs_change_no_answer(solve):
    several = run("solve klondike --jobs 2 1-40 --json")
    assert (several.returncode, several.stderr) == (0, b"")
    assert [each | {"seconds": 0} for each in records(several.stdout)] == [
        each | {"seconds": 0} for each in records(solve("klondike 1-40 --json"))
    ]


@pytest.mark.slow
def test_deal_prints_what_solve_reads_and_neither_needs_a_database(tmp_path):
    environment = os.environ | {"SOLITAIRE_DATA": str(tmp_path)}
    environment.pop("DATABASE_URL", None)
    board = run("deal number-ten 7", env=environment).stdout
    solved = run("solve number-ten --board - --json", input=board, env=environment)
    [answer] = records(solved.stdout)
    assert (answer["deal"], answer["board"]) == (None, board.decode())
    assert verify(deal(VARIANTS["number-ten"], 7), parse_line(" ".join(answer["moves"])))
    assert not list(tmp_path.rglob("*.sqlite*"))


def test_a_board_saved_by_notepad(solve, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(format_board(deal(VARIANTS["freecell"], 11982)), "utf-16", newline="\r\n")
    assert solve(f"freecell --board {path}").startswith("Board: lost, proved")


def test_the_board_is_printed_as_it_was_read(solve, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(" ".join(card.label for card in shuffled(1, decks=1)), "utf-8")
    output = solve(f"freecell --board {path}")
    assert output.startswith("Board: won")
    assert output.endswith(f"as it was read:\n{format_board(deal(VARIANTS['freecell'], 1))}")


def test_deal_numbers_are_taken_as_people_write_them(capsys):
    call_command("solve", "freecell", "#617", "11,982", "11 982", "#999-1,000", "--json")
    assert [each["deal"] for each in records(capsys.readouterr().out)] == [
        617,
        11982,
        11982,
        999,
        1000,
    ]
    call_command("deal", "freecell", "# 11\u202f982")
    assert capsys.readouterr().out == format_board(deal(VARIANTS["freecell"], 11982))


@pytest.mark.parametrize("arguments", ["deal freecell 1", "solve --help", "seeds --help"])
@pytest.mark.slow
def test_what_does_not_search_does_not_load_numba(arguments):
    done = run(arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 0
    assert b"games.rules" in done.stderr
    assert b"numba" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("spider 1", "no game “spider”"),
        ("freecell", "either deal numbers"),
        ("freecell 1 --board x", "either deal numbers"),
        ("freecell 1 0", "“0” is not a deal number"),
        ("freecell -5", "“-5” is not a deal number"),
        ("freecell 1-2147483648", "“2147483648” is not a deal number"),
        ("freecell 1-2-3", "“1-2-3” is not a deal number"),
        ("freecell 1,2", "“1,2” is not a deal number"),
        ("freecell 9-5", "runs backwards"),
        ("freecell 1 --positions 0", "“0” is not a whole number"),
        ("freecell 1 --positions 1,5", "“1,5” is not a whole number"),
        ("freecell 1 --jobs 999", "at most 256"),
        ("freecell 1 --positions 900000000000", "needs .* of memory, and .* is free"),
        ("klondike 1-9 --jobs 2 --positions 900000000000", "in each of 2 jobs"),
        ("freecell --board /dev/zero", "over 16 KB"),
        ("freecell --board /dev/null", "no cards here"),
    ],
)
def test_bad_input_is_refused_before_any_answer(solve, capsys, arguments, cause):
    with pytest.raises((CommandError, RulesError), match=cause):
        solve(arguments)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal freecell x", "“x” is not a deal number"),
        ("solve freecell 1 --quick", "unrecognized arguments: --quick"),
        ("solve freecell --board missing.txt", "missing.txt: No such file"),
    ],
)
@pytest.mark.slow
def test_a_refusal_is_one_line_on_standard_error(arguments, cause):
    done = run(arguments, text=True)
    assert (done.returncode != 0, done.stdout, done.stderr.count("\n")) == (True, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("jobs", "ending", "status"),
    [(1, "ctrl-c", 130), (2, "ctrl-c", 130), (2, "closed pipe", 141), (2, "kill", -9)],
)
@pytest.mark.slow
def test_an_early_end_is_quiet_and_leaves_no_process(jobs, ending, status):
    with started(f"solve klondike 1-2147483647 --json --jobs {jobs}") as process:
        assert json.loads(process.stdout.readline())["deal"] == 1
        workers = psutil.Process(process.pid).children()
        assert len(workers) == (jobs if jobs > 1 else 0)
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        else:
            process.stdout.close()
        # The workers hold these pipes too, so this returns only when they have ended.
        _, errors = process.communicate(timeout=30)
        assert (process.returncode, errors) == (status, b"")


@pytest.mark.slow
def test_a_killed_worker_is_reported():
    with started("solve klondike 1-2147483647 --json --jobs 2") as process:
        process.stdout.readline()
        psutil.Process(process.pid).children()[0].kill()
        _, errors = process.communicate(timeout=30)
        assert (process.returncode, errors.count(b"\n")) == (1, 1)
        assert b"was killed" in errors


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_a_summary_while_json_stays_clean(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = pty.openpty()
    with started("solve klondike 1-5 --json", stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while chunk := reader.read(4096):
                shown += chunk
        assert len(records(process.stdout.read())) == 5
    assert b"5/5" in shown
    assert b"Klondike, 5 deals:" in shown
