"""The estimated part of a review. Most boards are small, so that their true chances are known."""

import json
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts import hooks
from accounts.deleting import delete_account
from games.coach import reviews
from games.coach.models import Mistake, Review
from games.coach.played import PlayedLine
from games.coach.ratings import Grade, accuracy, grade_of, percent
from games.coach.reports import Outcome
from games.jobs.models import Job
from games.play import actions
from games.play.models import Action
from games.rules import VARIANTS, deal, format_board
from solver.jobs import review as review_job
from solver.tasks import work
from tests.support.accounts import log_in
from tests.support.coach import (
    FIVE_IN_THE_WASTE,
    ONE_CARD_IN_FOUR,
    ONE_EMPTY_PILE,
    as_first_released,
    careless_line,
    given_up,
    lucky_win,
    pile_wasted,
    play,
    reviewed,
)
from tests.support.games import make_game, make_user, run_jobs
from tests.support.play import now

pytestmark = pytest.mark.usefixtures("workers")


def page_of(client, game):
    return " ".join(client.get(reverse("coach:review", args=[game.pk])).text.split())


def test_a_costly_move_is_named_with_both_chances_and_a_reason(client, guest):
    game = pile_wasted(guest)
    report = reviewed(game)
    (mistake,) = report.mistakes
    assert (mistake.after_moves, mistake.grade, mistake.proved) == (0, Grade.BLUNDER, False)
    assert (mistake.played, mistake.better.split()[0]) == ("t1-t10", "w-t10")
    assert mistake.better_chance > 0.9 > 0.1 > mistake.played_chance
    assert report.accuracy < 50

    page = page_of(client, game)
    assert f"Move 1 cost most: from about {mistake.before}% to {mistake.after}%." in page
    assert f"Estimated on {mistake.redeals} redeals." in page
    assert "You filled empty pile 10" in page
    # The proof is about the same move, which gets one moment and one grade.
    assert "Move 1 lost the game" in page
    assert page.count('class="moment"') == 1
    assert "Could you have known?" not in page


def test_turning_the_stock_is_a_choice_and_is_judged_before_the_card_is_seen(client, guest):
    game = lucky_win(guest)
    report = reviewed(game)
    (mistake,) = report.mistakes
    assert (report.outcome, mistake.played, mistake.reason) == (Outcome.WON, "s-w", "waste_passed")
    assert mistake.played_chance == pytest.approx(0.25, abs=0.13)
    chosen, shown = [point.chance for point in report.rating.graph if point.after_moves == 1]
    assert chosen == mistake.played_chance < 0.8 < shown
    assert "while the waste&#x27;s 5 of spades could be played" in page_of(client, game)


def test_what_a_card_did_is_not_put_down_to_the_player(client, guest):
    game = given_up(guest, "number-ten", "s-w", board=ONE_CARD_IN_FOUR)
    report = reviewed(game)
    (swing,) = report.rating.swings
    assert (report.mistakes, swing.after_moves, swing.card) == ([], 0, "4S")
    assert (swing.before, swing.after) == pytest.approx((0.25, 1), abs=0.15)
    page = page_of(client, game)
    assert "Move 1 · Lucky card" in page
    assert "too few choices for a score" in page


def test_a_card_seen_before_an_undo_is_known(guest):
    game = play(make_game(guest, board=FIVE_IN_THE_WASTE), "s-w")
    actions.undo(game, now(game))
    actions.give_up(play(game, "s-w"), now(game))
    report = reviewed(game)
    assert (report.mistakes, report.rating.swings) == ([], [])
    assert report.rating.graph[0].chance > 0.9


def test_a_move_made_with_a_hint_on_show_is_not_blamed(guest):
    game = pile_wasted(guest)
    Action.objects.filter(game=game).update(helped=True)
    report = reviewed(game)
    assert (report.mistakes, report.rating.choices, report.accuracy) == ([], 0, None)


@pytest.mark.slow
def test_in_an_open_game_everything_is_proved(client, lost):
    report = reviewed(lost)
    (mistake,) = report.mistakes
    assert (mistake.after_moves, mistake.proved) == (6, True)
    assert (mistake.before, mistake.after) == (100, 0)
    for point in report.rating.graph:
        won = point.after_moves <= 6
        assert (point.verdict, point.chance) == (("won", 1) if won else ("lost", 0))
        assert (point.ease is not None) == won
    page = page_of(client, lost)
    assert "Move 7 threw away a proved win." in page
    assert "stimate" not in page


@pytest.mark.slow
@pytest.mark.any_database
def test_no_estimate_depends_on_how_the_unseen_cards_lie(guest):
    start = deal(VARIANTS["number-ten"], 2)
    line = careless_line(start, Random(2))[:8]
    game = given_up(guest, "number-ten", line, number=2)
    other_start = PlayedLine(game).unseen[-1].redealt(start, Random(1))
    other = given_up(guest, "number-ten", line, board=format_board(other_start))
    assert other.start != game.start

    def estimates(report):
        named = [(each.position, each.better, each.cost) for each in report.mistakes]
        return report.rating, report.accuracy, named

    assert estimates(reviewed(game)) == estimates(reviewed(other))


def test_the_graph_fills_in_and_the_pauses_change_nothing(guest, monkeypatch):
    at_once, game = reviewed(lucky_win(guest)), lucky_win(guest)
    monkeypatch.setattr(review_job, "ROUND_SECONDS", 0)
    sizes = []
    while isinstance(found := reviews.ask(game), reviews.Pending):
        sizes.append(len(found.graph))
        work("pools")
    assert sizes[0] == 0
    assert any(0 < size < sizes[-1] for size in sizes)
    assert found == at_once
    assert [each.cost for each in found.mistakes] == [each.cost for each in at_once.mistakes]


def test_a_round_that_is_done_again_adds_nothing(guest):
    game = pile_wasted(guest)
    report, job = reviewed(game), Job.objects.filter(kind="review").last()
    review_job.do_a_round(reviews.REVIEW.question_of(job), job)
    assert (reviews.ask(game), Mistake.objects.count()) == (report, 1)


@pytest.mark.slow
@pytest.mark.parametrize("slug", ["klondike", "emperor", "eight-off"])
@pytest.mark.any_database
def test_other_games_get_a_graph_from_the_deal_to_the_end(client, guest, slug):
    game = given_up(guest, slug, careless_line(deal(VARIANTS[slug], 3), Random(3))[:4], number=3)
    places = [point.after_moves for point in reviewed(game).rating.graph]
    assert (places[0], places[-1], places) == (0, 4, sorted(places))
    assert 'id="graph"' in page_of(client, game)


def test_a_win_shows_where_moves_were_wasted(client, guest):
    game = play(make_game(guest, board=ONE_EMPTY_PILE), "t9-t10 t10-t9 w-t10 w-f w-f")
    play(game, "t1-f t2-f t3-f t4-f t5-f t6-f t7-f t8-f t9-f s-w w-f t3-f t4-f t1-f t2-f")
    (detour,) = reviewed(play(game, "t10-f s-w w-f")).rating.detours
    assert (detour.first, detour.last, detour.saved) == (1, 2, 2)
    assert "could have been 2 moves shorter" in page_of(client, game)


def test_a_review_of_the_first_release_opens_at_once_and_is_then_rated(client, guest):
    game = pile_wasted(guest)
    reviewed(game)
    as_first_released(game)
    findings = Review.objects.get().findings

    page = page_of(client, game)
    assert all(text in page for text in ["Move 1 lost the game", "Avoidable", "<progress"])
    assert "accuracy" not in page
    assert not reviews.ask(game).rated

    run_jobs()
    assert "Move 1 · Blunder" in page_of(client, game)
    assert Review.objects.get().findings == findings


def test_a_sealed_game_keeps_the_better_move_back(client, guest, time):
    game = lucky_win(guest, origin="daily", closes_at=timezone.now() + timedelta(hours=1))
    reviewed(game)
    secrets = ["data-better", "Better:", "could be played", "Find the better move"]
    page = page_of(client, game)
    assert "Move 1 · Blunder" in page
    assert not any(secret in page for secret in secrets)
    assert not list(hooks.exporters["reviews"](guest))

    time.passes(hours=1)
    assert all(secret in page_of(client, game) for secret in secrets)


def test_the_page_holds_no_card_that_was_never_seen(client, guest):
    pages = []
    for stock in ("5S QS KS KS", "5S KS KS QS"):
        board = FIVE_IN_THE_WASTE.replace("5S QS KS KS", stock)
        game = given_up(guest, "number-ten", "s-w", board=board)
        reviewed(game)
        page = page_of(client, game).replace(str(game.pk), "")
        pages.append(page[page.index('id="chances"') : page.index('class="review-panels"')])
    assert "Blunder" in pages[0]
    assert pages[0] == pages[1]


def test_mistakes_follow_a_guest_to_the_account_into_its_export_and_go_with_it(client, guest):
    game, user = pile_wasted(guest), make_user()
    report = reviewed(game)
    log_in(client, user.email)
    assert "Move 1 · Blunder" in page_of(client, game)

    (exported,) = json.loads(client.get("/accounts/export/").getvalue())["reviews"]
    (mistake,) = exported["mistakes"]
    assert (exported["accuracy"], len(exported["graph"])) == (
        report.accuracy,
        len(report.rating.graph),
    )
    assert (mistake["grade"], mistake["played"]) == ("blunder", "t1-t10")

    assert delete_account(user)
    assert not Review.objects.exists()
    assert not Mistake.objects.exists()


@pytest.mark.parametrize(
    ("better", "played", "grade"),
    [
        (0.6, 0.51, "inaccuracy"),
        (0.596, 0.504, "mistake"),
        (0.6, 0.41, "mistake"),
        (0.6, 0.4, "blunder"),
    ],
)
def test_a_grade_agrees_with_the_figures_shown(better, played, grade):
    assert grade_of(better, played) == grade


def test_only_a_proof_is_shown_as_certain():
    assert [percent(chance) for chance in (0, 0.5, 1)] == [1, 50, 99]
    assert [percent(chance, proved=True) for chance in (0, 1)] == [0, 100]


def test_accuracy_falls_with_what_the_average_choice_cost():
    assert accuracy([], 100) == 100
    assert accuracy([0.5, 0.5], 100) == accuracy([0.5], 50) == 70
    assert accuracy([0.4], 1) == accuracy([0.4], 40) == 70
    assert accuracy([], 4) is None
