"""A mode that no app has heard of gets its own answers everywhere."""

import json
import re
from datetime import timedelta

import pytest
from django.db.models import Q
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path
from rest_framework.decorators import api_view
from rest_framework.response import Response

from accounts.export import export_json
from games.coach import live, reviews
from games.coach.analysis.subjects import OwnGame
from games.coach.models import Review, Share, Subject
from games.coach.replays import replay_of
from games.play import actions, clock, hints, modes, starting
from games.play.access import own_game
from games.play.errors import NotAllowedError
from games.play.models import Game, Status
from games.play.modes import Mode, Use, mode_of, register
from games.rules import VARIANTS, deal, format_board
from games.stats.figures import statistics
from tests.support.games import fill_pool, make_game, make_user, run_jobs
from tests.support.play import click, now
from tests.support.site import ROOT

RULES = VARIANTS["number-ten"]
JSON = "application/json"
FINDINGS = {"last_winnable": 0, "first_lost": None, "solution": "s-w", "rescue": "s-w"}


class Sprint(Mode):
    """Turn three cards of the stock. It pauses, yet its clock runs unseen; only wins count."""

    origin = "sprint"
    name = "Sprint"
    reasons = {Use.SOLUTION: "Sprints keep their secret.", Use.PROGRAM: "Sprints are run by hand."}
    counted = Q(status=Status.WON)
    is_resumed = True
    solver_refusal = "That is a sprint."
    heading_template = "sprint_heading.html"
    won_template = "sprint_won.html"
    allowed = frozenset([Use.PLAY, Use.PAUSE, Use.GIVE_UP, Use.HELP, Use.REPLAY, Use.SHARE])
    cost_of_help = "Help costs a medal."
    clock_runs_unseen = True
    ended = None

    def is_won(self, position):
        return len(position.waste) == 3

    def on_win(self):
        self.ended.append("won")

    def on_give_up(self):
        self.ended.append("given up")

    @classmethod
    def secret_positions(cls, rules, asker):
        return [deal(RULES, 77)]


class Silent(Mode):
    """It gives no answer of its own."""

    origin = "silent"


@pytest.fixture
def player(client, db, time, settings, tmp_path, monkeypatch):
    """An account, on a site that has the two modes and their templates."""
    (tmp_path / "sprint_heading.html").write_text("<p>Turn three cards</p>")
    (tmp_path / "sprint_won.html").write_text("<p>A medal for {{ game.move_count }} moves</p>")
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], tmp_path]}]
    monkeypatch.setattr(Sprint, "ended", [])
    client.force_login(user := make_user())
    register(Sprint), register(Silent)
    yield user.player
    del modes.MODES["sprint"], modes.MODES["silent"]


@pytest.fixture
def sprint(player):
    return starting.start(player, deal(RULES, 77), Sprint.origin)


def post(client, game, action, **fields):
    answer = client.post(f"/games/{game.pk}/{action}/", {"version": game.version, **fields})
    game.refresh_from_db()
    return answer


def call(client, game, action):
    body = {"version": game.version, "move": "s-w"}
    return client.post(f"/api/v1/games/{game.pk}/{action}/", body, JSON)


def win(client, game):
    return [post(client, game, "move", source="s") for _ in range(3)][-1]


def test_its_table_shows_its_words_and_it_decides_the_win(client, sprint):
    page = client.get("/number-ten/")
    assert page.context["game"] == sprint
    assert "Turn three cards" in page.text
    assert "Help costs a medal." in page.text
    assert "Review this game" not in page.text

    notice = win(client, sprint).text
    assert (sprint.status, Sprint.ended) == (Status.WON, ["won"])
    assert "A medal for 3 moves" in notice
    assert "Review" not in notice
    assert client.get(f"/api/v1/games/{sprint.pk}/").json()["status"] == "won"


@pytest.mark.parametrize("address", ["/number-ten/", "/number-ten/deal/77/", "/games/{}/"])
def test_no_address_shows_its_cards_while_it_cannot_be_played(client, player, monkeypatch, address):
    game = starting.start(player, deal(RULES, 77), Sprint.origin, deal=77)
    monkeypatch.setattr(Sprint, "allowed", frozenset())
    answer = client.get(address.format(game.pk))
    assert (answer.status_code, "data-card" in answer.text) == (403, False)


def test_its_clock_runs_unseen_but_stops_for_a_pause(client, sprint, time):
    post(client, sprint, "move", source="s")
    post(client, sprint, "away")
    time.passes(minutes=10)
    assert post(client, sprint, "pause").status_code == 200
    time.passes(minutes=5)
    post(client, sprint, "resume")
    post(client, sprint, "away")
    time.passes(minutes=2)
    assert timedelta(milliseconds=clock.elapsed_ms(sprint)) == timedelta(minutes=12)


def test_its_help_has_its_own_cost(client, sprint, player, workers):
    player.prefer(live_status=True)
    assert "Help costs a medal." in post(client, sprint, "hint").text
    assert "Live status counts as help" in post(client, sprint, "status").text
    assert "Help costs a medal." in client.get(f"/games/{sprint.pk}/replay/").text
    assert post(client, sprint, "replay/played/share").status_code == 403
    assert not sprint.helped

    post(client, sprint, "hint", agreed="yes")
    run_jobs()
    post(client, sprint, "hint", agreed="yes")
    assert sprint.hint
    assert sprint.helped
    assert "data-card" in client.get(f"/games/{sprint.pk}/replay/").text


def test_the_coach_shares_it_but_keeps_its_solution(client, sprint):
    win(client, sprint)
    Review.objects.create(game=sprint, findings=FINDINGS)
    post(client, sprint, "replay/played/share")
    assert "data-card" in Client().get(Share.objects.get().get_absolute_url()).text
    assert client.get(f"/games/{sprint.pk}/replay/").context["timeline"] is None

    for answer in (
        client.get(f"/games/{sprint.pk}/replay/solution/"),
        post(client, sprint, "replay/solution/share"),
        post(client, sprint, "review/try-again"),
    ):
        assert (answer.status_code, "Sprints keep their secret." in answer.text) == (403, True)
    typed = {"game": RULES.slug, "board": format_board(sprint.start_position)}
    assert "That is a sprint." in client.post("/solver/", typed).text


def test_the_statistics_count_what_it_says(client, sprint, player):
    lost = starting.start(player, deal(RULES, 78), Sprint.origin)
    click(lost, "s")
    actions.give_up(lost, now(lost))
    win(client, sprint)
    figures = statistics(player).overall
    assert (figures.played, figures.won, Sprint.ended) == (1, 1, ["given up", "won"])
    history = client.get("/history/").text
    assert (history.count("Sprint"), "Review" in history) == (2, False)


def test_a_mode_can_stay_out_of_the_history(client, sprint, monkeypatch):
    click(sprint, "s")
    assert str(sprint.pk) in client.get("/").text
    monkeypatch.setattr(Sprint, "is_listed", False)
    assert str(sprint.pk) not in client.get("/").text + client.get("/history/").text


def test_its_export_has_no_hidden_card_and_no_solution(client, sprint, player):
    win(client, sprint)
    Review.objects.create(game=sprint, findings=FINDINGS)
    exported = json.loads("".join(export_json(player.user, player)))
    [game] = exported["games"]
    assert (game["origin"], game["start"], len(game["actions"])) == ("sprint", None, 3)
    assert exported["reviews"] == []


@pytest.mark.parametrize("action", ["moves", "undo", "redo", "restart", "hint", "give-up"])
def test_the_api_does_not_play_it(client, sprint, action):
    answer = call(client, sprint, action)
    assert answer.status_code == 403
    assert answer.json() == {"code": "not_allowed", "detail": "Sprints are run by hand."}


@pytest.mark.parametrize("origin", ["silent", "uninstalled"])
@pytest.mark.slow
def test_a_mode_that_says_nothing_can_only_be_played(client, player, origin):
    fill_pool(size=1)
    game = make_game(player, origin=origin, deal=None)
    moved = post(client, game, "move", source="s")
    assert 'data-flags="undo restart begun running"' in moved.text
    page = client.get(game.get_absolute_url()).text
    assert set(re.findall(r'data-command="(\w+)"[^>]* hidden>', page)) == {"hint", "pause"}
    assert not re.search("/(replay|review|status)/", page)

    assert post(client, game, "pause").status_code == 400
    for action in ("hint", "take-help", "review/give-up", "replay/played/share"):
        assert post(client, game, action).status_code == 403
    for address in ("replay", "replay/rescue", "review", "analysis"):
        assert client.get(f"/games/{game.pk}/{address}/").status_code == 403
    for action in ("review", "analysis"):
        assert call(client, game, action).status_code == 403
    link = Share.objects.create(game=game, subject=Subject.PLAYED)
    assert client.get(link.get_absolute_url()).status_code == 403

    post(client, game, "new-deal")
    assert (game.status, game.helped, game.paused) == (Status.PLAYING, False, False)
    assert statistics(player).overall.played == 0


@pytest.mark.parametrize("origin", ["sprint", "silent", "practice", "number"])
@pytest.mark.slow
def test_no_page_calls_it_a_daily(client, player, origin):
    game = make_game(player, origin=origin, deal=None)
    click(game, "s")
    pages = [
        client.get(f"/games/{game.pk}/{address}").text
        for address in ("", "replay/", "replay/solution/", "review/", "analysis/")
    ]
    pages += [post(client, game, action).text for action in ("hint", "pause", "review/give-up")]
    for page in pages:
        # Links to the daily boards are on every page, and the script's words are not on show.
        words = re.sub(r"(?s)<a .*?</a>|<[^>]*>", "", page)
        assert not re.search("daily|ranke|ranki", words, re.IGNORECASE)


@pytest.mark.parametrize(
    "service",
    [
        hints.ask,
        live.ask,
        live.ask_chance,
        reviews.ask,
        OwnGame,
        lambda game: replay_of(game, Subject.PLAYED),
    ],
)
def test_the_services_ask_the_mode_themselves(player, service):
    with pytest.raises(NotAllowedError):
        service(make_game(player, origin="silent"))


def forgetful_page(request, game_id):
    return HttpResponse(format_board(Game.objects.get(pk=game_id).position))


@api_view(["GET"])
def forgetful_call(request, game_id):
    return Response(format_board(Game.objects.get(pk=game_id).position))


def page_that_names_no_use(request, game_id):
    return HttpResponse(format_board(own_game(request, game_id).position))


def page_that_ignores_a_refusal(request, game_id):
    try:
        own_game(request, game_id, Use.SOLUTION)
    except NotAllowedError:
        return forgetful_page(request, game_id)


def careful_page(request, game_id):
    return HttpResponse(format_board(own_game(request, game_id, Use.SOLUTION).position))


def fetch(client, settings, view, game):
    class Routes:
        urlpatterns = [path("new/<uuid:game_id>/", view), path("", include("solitaire.urls"))]

    settings.ROOT_URLCONF = Routes
    client.raise_request_exception = False
    answer = client.get(f"/new/{game.pk}/")
    return answer.status_code, format_board(game.position).splitlines()[-1] in answer.text


@pytest.mark.parametrize(
    "view", [forgetful_page, forgetful_call, page_that_names_no_use, page_that_ignores_a_refusal]
)
def test_a_view_that_forgets_to_ask_the_mode_reveals_nothing(client, settings, sprint, view):
    assert fetch(client, settings, view, sprint) == (500, False)


def test_a_view_that_asks_answers_as_the_mode_says(client, settings, sprint, player):
    assert fetch(client, settings, careful_page, sprint) == (403, False)
    assert fetch(client, settings, careful_page, make_game(player)) == (200, True)


@pytest.mark.parametrize("origin", ["", "daily", "thirteen-long"])
def test_an_origin_must_be_new_and_fit_its_column(origin):
    with pytest.raises(ValueError, match="1 to 12 characters that is not among"):
        register(type("Wrong", (Mode,), {"origin": origin}))


def test_every_refusal_has_a_reason():
    class Shut(Mode):
        allowed = frozenset()

    assert len({Shut(Game()).refusal(use) for use in Use} - {""}) == len(Use)
    assert mode_of(Game(origin="number")).refusal(Use.SHARE) == ""


def test_only_modes_read_the_columns_of_a_games_terms():
    reads = re.compile(r"game\.(origin|ranked|closes_at)\b|get_origin_display")
    readers = {
        str(file.relative_to(ROOT))
        for folder, pattern in (("games", "*.py"), ("templates", "*.html"))
        for file in (ROOT / folder).rglob(pattern)
        if "daily" not in file.parts[-3:-1] and reads.search(file.read_text())
    }
    # The export copies the origin out.
    others = {name for name in readers if not name.endswith("/modes.py")}
    assert others == {"games/play/ownership.py", "games/puzzles/models.py"}
