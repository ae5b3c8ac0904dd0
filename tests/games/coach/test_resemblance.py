from random import Random

import pytest

from games.coach.resemblance import resembles
from games.deals.seeds import read_seeds
from games.jobs.models import Job
from games.play.models import Game, Origin
from games.rules import VARIANTS, deal, format_board, parse_line, replay
from solver.search.fair import redeal_unseen
from tests.support.coach import play
from tests.support.daily import make_board

every_game = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)


def is_declined(client, position):
    answer = client.post("/solver/", {"game": position.rules.slug, "board": format_board(position)})
    assert answer.status_code in (302, 400)
    return "still being ranked" in answer.text


def reordered(position):
    return position._replace(tableau=position.tableau[::-1], hidden=position.hidden[::-1])


@every_game
def test_a_deal_is_known_in_any_order_and_after_a_move(rules):
    for seed in read_seeds(rules)[:20]:
        start = seed.position
        assert resembles(reordered(start), start)
        assert resembles(start._replace(hidden=(0,) * rules.piles), start)
        assert resembles(replay(start, parse_line(seed.line)[:1]), start)


@every_game
def test_other_deals_are_not_taken_for_it(rules):
    daily = deal(rules, 1_000_000)
    assert not any(resembles(deal(rules, number), daily) for number in range(1, 101))


def test_three_cards_in_their_places_are_chance():
    daily, other = (deal(VARIANTS["rank-and-file"], number) for number in (1, 2))
    assert not resembles(other._replace(tableau=daily.tableau[:3] + other.tableau[3:]), daily)


def test_the_daily_is_declined_until_its_ranking_closes(client, db, time):
    board = make_board("number-ten")
    assert is_declined(client, reordered(board.position))
    assert is_declined(client, board.position._replace(rules=VARIANTS["rank-and-file"]))
    assert is_declined(client, replay(board.position, parse_line(board.line)[:6]))
    assert not Job.objects.exists()

    time.passes(hours=13, minutes=59)
    assert is_declined(client, board.position)
    time.passes(minutes=1)
    assert not is_declined(client, board.position)


def test_it_cannot_be_had_by_its_address_or_as_practice(client, db, time):
    query = {"board": format_board(make_board().position)}
    assert "still being ranked" in client.get("/solver/four-by-ten/", query).text
    client.post("/solver/four-by-ten/", {"after": 0}, query_params=query)
    assert not Game.objects.filter(origin=Origin.PRACTICE).exists()


@pytest.mark.slow
def test_a_position_deep_in_the_askers_own_game_is_declined(client, ranked):
    play(ranked, parse_line(ranked.attempt.board.line)[:-50])
    assert not resembles(ranked.position, ranked.start_position)
    assert is_declined(client, reordered(ranked.position))


def test_a_refusal_tells_nothing_of_hidden_cards_or_of_a_future_board(client, db, time):
    assert not is_declined(client, make_board("freecell", days_ahead=1).position)

    daily = make_board("number-ten").position
    assert is_declined(client, redeal_unseen(daily, Random(1)))
    # Every hidden card right, and the face-up ones swapped over.
    swapped = tuple((*pile[:2], pile[3], pile[2]) for pile in daily.tableau)
    assert not is_declined(client, daily._replace(tableau=swapped))
