"""The analysis board's pages and requests."""

import re
from dataclasses import replace
from random import Random
from urllib.parse import urlencode

import pytest
from django.test import Client
from django.urls import reverse

from games.coach import solving
from games.coach.analysis import words
from games.coach.analysis.ratings import ANALYSIS, MoveRating, Rating, Ratings
from games.coach.analysis.subjects import OwnGame
from games.coach.analysis.trails import MOST_MOVES, Trail
from games.coach.played import PlayedLine
from games.coach.views import analysis as views
from games.jobs.models import Job
from games.jobs.searches import Answer
from games.play import actions
from games.play.models import Action, Game
from games.rules import (
    VARIANTS,
    Unseen,
    deal,
    format_board,
    legal_moves,
    parse_board,
    parse_line,
    parse_move,
    parse_pile,
    replay,
)
from solver.search import Verdict
from solver.search.chances import Analysis, RatedMove
from tests.support.analysis import ON_THE_EDGE, SURE, lookalike
from tests.support.coach import given_up, play
from tests.support.daily import make_board, press_start, win
from tests.support.games import make_game, make_user, run_jobs
from tests.support.play import now, solved_hint

AS_SCRIPT = {"HX-Request": "true"}
JSON = "application/json"


def url(game):
    return reverse("coach:analysis", args=[game.pk])


def board_url(slug, **question):
    return f"{reverse('coach:board-analysis', args=[VARIANTS[slug]])}?{urlencode(question)}"


def send(client, subject, **fields):
    if isinstance(subject, Game):
        subject, fields = url(subject), {"version": subject.version, **fields}
    return client.post(subject, fields, headers=AS_SCRIPT)


def ask(client, subject, **fields):
    return send(client, subject, ask="chances", **fields)


def chances(client, subject, **fields):
    ask(client, subject, **fields)
    run_jobs()
    return ask(client, subject, **fields)


def turned(answer):
    """The card that the last step put on the waste, and whether it is marked as imagined."""
    step = answer.json()["steps"][-1]
    under, [card] = step["change"]["w"]
    return card, ["w", under] in step["imagined"]


def test_it_opens_at_a_move_from_the_replay_and_stores_nothing(client, lost):
    assert f'action="{url(lost)}"' in client.get(reverse("coach:replay", args=[lost.pk])).text
    stored = list(Game.objects.values()), Action.objects.count()
    page = client.get(url(lost), {"move": 3, "line": "t2-c4"}).context
    assert (page["script"]["at"], len(page["script"]["main"])) == (3, 10)
    [step] = page["script"]["own"]
    card = lost.start_position.tableau[1][-1]
    assert (step["move"], step["label"]) == ("t2-c4", f"{card.label} → cell")

    [step] = send(client, lost, move=3, line="t2-c4", source="t3", target="c9").json()["steps"]
    assert step["move"] == "t3-c9"
    assert (list(Game.objects.values()), Action.objects.count()) == stored


def test_a_run_is_relayed_and_a_wrong_drop_is_explained(client, guest):
    game = make_game(guest, "freecell", board=": 9H 8S\n: TS\n: 5D" + "\n: KC" + "\n:" * 4)
    steps = send(client, game, source="t1", size=2, target="t2").json()["steps"]
    assert [step["move"] for step in steps] == ["t1-c1", "t1-t2", "c1-t2"]
    wrong = send(client, game, source="t1", size=2, target="t3")
    assert (wrong.status_code, "cannot go on the 5♦" in wrong.text) == (400, True)
    assert "no longer there" in send(client, game, source="t1", card="9H").text


def test_games_that_differ_only_in_never_seen_cards_give_the_same_bytes(client, guest, workers):
    one = play(make_game(guest, "klondike", deal=None), "s-w s-w")
    other, rng = lookalike(one, "s-w s-w"), Random(5)
    trail = OwnGame(one).trail(1)
    for _ in range(60):
        trail = trail.then((rng.choice(legal_moves(trail.position)),))
    assert sum(trail.position.hidden) < sum(one.position.hidden)
    place = {"move": 1, "line": " ".join(map(str, trail.moves))}

    def everything(game):
        page = client.get(url(game), place).text.replace(str(game.pk), "ID")
        page = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)
        return page, send(client, game, **place).text, chances(client, game, **place).text

    assert everything(one) == everything(other)
    assert "Estimate" in everything(one)[2]
    assert Job.objects.get().queue == "pools"


def test_a_card_that_was_seen_is_real_and_a_later_one_is_imagined(client, guest):
    game = play(make_game(guest), "s-w s-w s-w")
    actions.undo(game, now(game))
    real = [str(card) for card in reversed(game.start_position.stock)]
    shown = [turned(send(client, game, line="s-w " * count, source="s")) for count in range(12)]
    assert shown[:3] == [(card, False) for card in real[:3]]
    assert all(is_imagined for _, is_imagined in shown[3:])
    assert [card for card, _ in shown] != real[:12]
    # It is the same imagined card from whichever move the line sets out.
    assert turned(send(client, game, move=2, line="s-w s-w", source="s")) == shown[4]


@pytest.mark.parametrize("slug", ["klondike", "emperor", "number-ten"])
def test_the_mark_follows_an_imagined_card_wherever_it_goes(slug):
    """With one deck a card's face tells whether it is marked. With two, the count must hold."""
    start, rng = deal(VARIANTS[slug], 3), Random(3)
    marked, trail = Unseen.of(start), Trail((start,))
    while len(trail.moves) < 200 and (moves := legal_moves(trail.position)):
        trail = trail.then((rng.choice(moves),))
    faces = marked.faces(start)
    for position, spots in zip(trail.positions[1:], trail.spots_of(marked), strict=True):
        assert len(spots) == len(faces) - Unseen.of(position).cards
        assert {position.cards(parse_pile(pile))[depth] for pile, depth in spots} <= set(faces)


def test_the_chances_use_what_had_been_seen_by_then(client, guest, workers):
    game = given_up(guest, "number-ten", "s-w " * 5)
    then = PlayedLine(game).unseen_before(2)
    for place, unseen_stock in [({}, 62), ({"line": "s-w"}, 61), ({"move": 5}, 59)]:
        ask(client, game, **{"move": 2} | place)
        position, unseen = ANALYSIS.question_of(Job.objects.get()).decoded()
        assert unseen == then._replace(stock=unseen_stock)
        assert position == unseen.masked(position)


def test_an_open_game_shows_proofs_and_the_move_that_was_played(client, lost):
    answer = chances(client, lost, move=len(ON_THE_EDGE), main="t1-c7")
    shown, suggested = answer.context["shown"], answer.context["suggestions"]
    assert (shown.figure, "Proved" in answer.text, "Estimate" in answer.text) == ("Winnable", 1, 0)
    assert shown.ease in answer.text
    assert (suggested[0].is_best, suggested[0].figure) == (True, "Winnable")
    assert [(each.figure, each.is_best) for each in suggested if each.is_main] == [("Lost", False)]


@pytest.mark.parametrize(("best_ease", "rank"), [(0.25, 0), (0.9, 1)])
def test_the_hint_leads_the_proved_moves_that_are_no_easier(
    client, guest, workers, monkeypatch, best_ease, rank
):
    game = make_game(guest, "freecell")
    hint = solved_hint(game)
    others = [move for move in legal_moves(game.position) if move.source != hint.move.source]
    eases = {others[0]: best_ease, others[-1]: 0.25, hint.move: 0.125}
    moves = tuple(RatedMove(1, Verdict.WON, ease=e, move=m, line=(m,)) for m, e in eases.items())
    found = Analysis(1, Verdict.WON, moves=moves)
    monkeypatch.setattr("solver.search.chances.analyse", lambda position, unseen: found)
    answer = chances(client, game)
    assert answer.text.count('"ease">Razor-thin') == rank
    listed = answer.context["suggestions"][rank]
    assert (listed.move, listed.purpose) == (hint.move, hint.purpose)


def test_twin_cards_are_told_apart_by_their_piles():
    board = "\n".join(f": {top}" for top in ["6S", "6S", "7D", "9C", "TH", "TH", *["KC"] * 2])
    trail = Trail((parse_board(VARIANTS["number-ten"], board + "\n:\n:", whole=False),))

    def places(moves):
        rated = tuple(MoveRating(chance=0.5, redeals=100, moves=each) for each in moves.split())
        found = words.suggestions(trail, Ratings(chance=0.5, moves=rated), None)
        return [each.place for each in found]

    assert places("t1-t3 t2-t3 t4-t5") == ["Pile 1", "Pile 2", ""]
    assert places("t4-t5 t4-t6") == ["to Pile 5", "to Pile 6"]


def test_a_won_or_blocked_position_needs_no_worker(client, guest):
    game = make_game(guest, "klondike", board=SURE)
    won = ask(client, game, line="t1-f t2-f t1-f t1-f t1-f")
    assert "The game is won" in won.text
    tops = ["5C", "5D", "5H", "5S", "9C", "9D", "9H", "9S", "KC", "KD"]
    blocked = make_game(guest, "forty-thieves", board="\n".join(f": {top}" for top in tops))
    assert "No move is left" in ask(client, blocked).text
    assert not Job.objects.exists()


def test_moves_within_the_noise_are_equal_and_like_moves_are_listed_once():
    trail = Trail((deal(VARIANTS["freecell"], 1),))
    rated = {"t1-c1": 0.62, "t1-c2": 0.62, "t2-c1": 0.58, "t3-c1": 0.3, "t4-c1": 0.2, "t5-c1": 0}
    moves = tuple(MoveRating(chance=c, redeals=100, moves=move) for move, c in rated.items())
    found = words.suggestions(trail, Ratings(chance=0.6, moves=moves), parse_move("t5-c1"))
    assert [(str(each.move), each.is_best, each.figure) for each in found] == [
        ("t1-c1", True, "62%"),
        ("t2-c1", True, "58%"),
        ("t3-c1", False, "30%"),
        ("t5-c1", False, "1%"),
    ]
    assert not Rating(chance=0.58, redeals=10_000).is_level_with(moves[0])


def test_ease_tells_a_comfortable_win_from_a_thin_one():
    wins = [Rating(chance=1, verdict=Answer.WON, ease=ease) for ease in (0, 0.4, 0.9)]
    assert [words.Shown(each).ease for each in wins] == ["Razor-thin", "Needs care", "Comfortable"]
    assert [each.is_level_with(wins[2]) for each in wins] == [False, False, True]
    assert words.Shown(Rating(chance=1, redeals=50)).figure == "99%"


def test_chances_are_help_in_an_unfinished_game_once_they_are_given(client, guest, workers):
    game = make_game(guest, "klondike", board=SURE)
    client.get(url(game))
    ask(client, game)
    assert not Game.objects.get().helped
    assert chances(client, game).context["shown"].percent >= 90
    assert Game.objects.get().helped


def test_with_no_worker_the_cards_still_move(client, guest):
    game = make_game(guest)
    assert "unavailable just now" in ask(client, game).text
    assert send(client, game, source="s").status_code == 200


def test_a_ranked_attempt_must_agree_first(client, ranked):
    play(ranked, "s-w")
    page = client.get(url(ranked), {"move": 1}).text
    assert ("marks your daily result as assisted" in page, "data-card" in page) == (True, False)
    assert (ask(client, ranked).status_code, send(client, ranked).status_code) == (403, 403)
    assert not Job.objects.filter(kind=ANALYSIS.name).exists()

    agreed = client.post(reverse("coach:agree", args=[ranked.pk]), {"analysis": "1"})
    assert agreed.url == f"{url(ranked)}?move=1"
    assert Game.objects.get().helped
    assert "data-card" in client.get(agreed.url).text


@pytest.mark.parametrize(("slug", "aside"), [("four-by-ten", "t1-c9"), ("klondike", "s-w")])
def test_a_sealed_board_keeps_back_the_moves_that_its_review_does(
    client, time, workers, slug, aside
):
    client.force_login(make_user())
    game = press_start(client, make_board(slug))
    win(game)
    by_api = client.post(f"/api/v1/games/{game.pk}/analysis/", {"after_moves": 0}, JSON)
    for answer in (ask(client, game, move=0), ask(client, game, move=0, line=aside), by_api):
        assert answer.status_code == 403
        assert "once this board's ranking has closed" in answer.text
    assert send(client, game, move=0, line=aside).status_code == 200
    time.passes(days=3)
    client.force_login(game.player.user)
    assert ask(client, game, move=0, line=aside).status_code == 200


def test_a_typed_daily_is_declined_even_if_moves_lead_to_it(client, time, workers, monkeypatch):
    secret = make_board("four-by-ten").position
    typed = board_url("four-by-ten", board=format_board(secret))
    assert (client.get(typed).status_code, ask(client, typed).status_code) == (403, 403)

    # A mode's secret can also be a position that a board reaches only after some moves.
    start, line = deal(VARIANTS["klondike"], 7), "s-w"
    later = replay(start, parse_line(line))
    monkeypatch.setattr(solving, "resembles_any", lambda position, secrets: position == later)
    typed = board_url("klondike", board=format_board(start))
    assert [ask(client, typed, line=each).status_code for each in ("", line)] == [200, 403]


def test_the_solver_page_leads_to_a_board_with_the_real_cards(client, guest, workers):
    address, start = board_url("klondike", deal=1), deal(VARIANTS["klondike"], 1)
    game = make_game(guest, "klondike")
    assert "searching" in client.get(f"{address}&move=2").text
    run_jobs()
    solved = client.get("/solver/klondike/?deal=1")
    assert 'action="/solver/klondike/analysis/"' in solved.text
    script = client.get(f"{address}&move=2").context["script"]
    assert [step["move"] for step in script["main"]] == list(
        map(str, solved.context["replay"].moves)
    )
    assert turned(send(client, address, source="s")) == (str(start.stock[-1]), False)
    assert Game.objects.get() == game
    assert Game.objects.get().helped

    ask(client, address, line="s-w")
    position, unseen = ANALYSIS.question_of(ANALYSIS.jobs.get()).decoded()
    after = replay(start, parse_line("s-w"))
    assert (position, unseen) == (unseen.masked(after), Unseen.of(after))


def test_an_old_page_or_address_is_told_so(client, guest):
    game = play(make_game(guest), "s-w")
    stale = send(client, game, version=0, source="s")
    assert (stale.status_code, "Reload" in stale.text) == (400, True)
    beyond = client.get(url(game), {"move": 9, "line": "s-w"})
    assert (beyond.context["script"]["at"], beyond.context["script"]["own"]) == (1, [])
    assert "There is no move 9" in beyond.text
    broken = client.get(url(game), {"line": "s-w w-s s-w"})
    assert len(broken.context["script"]["own"]) == 1
    assert "Move 2 of the line, w-s, is not legal" in broken.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"move": "-1"}, "whole number"),
        ({"move": "7"}, "the last move is 0"),
        ({"line": "<b>"}, "is not a move"),
        ({"line": "t99-f"}, "no pile t99"),
        ({"line": "s-w " * (MOST_MOVES + 1)}, f"{MOST_MOVES} moves"),
        ({"source": "t1", "size": "0"}, ""),
        ({"source": "t1", "size": "99", "target": "t2"}, ""),
        ({"source": "f"}, "no pile f"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, guest, fields, cause):
    answer = send(client, make_game(guest), **fields)
    assert (answer.status_code, answer["Content-Type"]) == (400, "text/plain")
    assert cause in answer.text


def test_nobody_else_can_open_it(lost):
    assert (Client().get(url(lost)).status_code, send(Client(), lost).status_code) == (404, 404)


def test_new_positions_and_steps_are_limited(client, guest, workers, monkeypatch, time):
    for name in ("ANALYSES", "ANALYSIS_MOVES"):
        monkeypatch.setattr(views, name, replace(getattr(views, name), per_player=1))
    game = make_game(guest)
    asked = [ask(client, game, line=line).status_code for line in ("", "", "s-w")]
    assert asked == [200, 200, 429]
    assert [send(client, game).status_code for _ in range(2)] == [200, 429]
