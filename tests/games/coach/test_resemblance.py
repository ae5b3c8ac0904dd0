from itertools import product
from random import Random

import pytest

from games.coach.resemblance import resembles, resembles_any
from games.daily import days
from games.daily.models import Board
from games.jobs.models import Job
from games.play.models import Game, Origin
from games.rules import (
    VARIANTS,
    apply,
    card_of,
    deal,
    format_board,
    lay_out,
    layout,
    legal_moves,
    parse_line,
    replay,
    shuffled,
)
from games.rules.unseen import Unseen
from solver.search.fair import redeal_unseen
from tests.support.coach import play
from tests.support.daily import make_board

every_game = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)


def is_declined(client, position):
    answer = client.post("/solver/", {"game": position.rules.slug, "board": format_board(position)})
    assert answer.status_code in (302, 400)
    return "still being ranked" in answer.text


def reordered(position):
    """Cards that cover each other are mirrored."""
    places = list(layout(position.rules).places.values())
    slots = range(len(position.tableau))[::-1]
    if places:
        slots = sorted(slots, key=lambda slot: places[slot][1])
    tableau, hidden = (tuple(each[at] for at in slots) for each in position[1:3])
    return position._replace(tableau=tableau, hidden=hidden)


def publish(slug, number):
    cards = " ".join(map(str, shuffled(number, VARIANTS[slug].decks)))
    return Board.objects.create(variant=slug, day=days.today(), cards=cards, grade="medium")


@every_game
def test_a_deal_is_known_in_any_order_and_after_a_move(rules):
    for number in range(1, 21):
        start = deal(rules, number)
        assert resembles(reordered(start), start)
        assert resembles(start._replace(hidden=(0,) * rules.piles), start)
        assert resembles(apply(start, legal_moves(start)[-1]), start)


@every_game
def test_other_deals_are_not_taken_for_it(rules):
    dailies = [deal(each, 1_000_000) for each in VARIANTS.values() if each.decks == rules.decks]
    assert not any(resembles(deal(rules, number), deal(rules, 10**6)) for number in range(1, 101))
    assert not any(resembles_any(deal(rules, number), dailies) for number in range(1, 4))


SPIDERS = [slug for slug, rules in VARIANTS.items() if rules.family == "spider"]
SISTERS = [*product(SPIDERS, repeat=2), *product(["klondike", "klondike-three"], repeat=2)]


@pytest.mark.parametrize(("daily", "typed"), SISTERS)
@pytest.mark.any_database
def test_the_same_cards_are_declined_as_a_sister_game(client, db, daily, typed):
    publish(daily, 7)
    start = deal(VARIANTS[typed], 7)
    assert is_declined(client, reordered(start))
    assert is_declined(client, apply(start, legal_moves(start)[-1]))
    assert not is_declined(client, deal(VARIANTS[typed], 8))


@pytest.mark.parametrize("slug", [*SPIDERS, "pyramid", "tripeaks"])
def test_other_suits_are_no_disguise_where_ranks_alone_would_give_the_line(client, db, slug):
    rules, rng = publish(slug, 7).rules, Random(1)
    suits = {rank: rng.sample([0, 1, 2, 3] * rules.decks, 4 * rules.decks) for rank in range(1, 14)}
    cards = [card_of(card.rank, suits[card.rank].pop()) for card in shuffled(7, rules.decks)]
    typed = VARIANTS["spider-four-suits"] if slug in SPIDERS else rules
    assert is_declined(client, lay_out(typed, cards))
    assert is_declined(client, reordered(lay_out(typed, cards)))


@pytest.mark.parametrize(("slug", "moves"), [("pyramid", 40), ("tripeaks", 4)])
def test_a_covering_game_is_known_while_its_dealt_cards_show(client, db, slug, moves):
    position = publish(slug, 7).position
    for _ in range(moves):
        position = apply(position, legal_moves(position)[-1])
    assert not all(position.tableau)
    assert is_declined(client, position)


def test_the_face_down_cards_of_tripeaks_and_another_family_are_not_compared(client, db):
    daily = publish("tripeaks", 7).position
    assert is_declined(client, Unseen.of(daily).redealt(daily, Random(1)))
    turned = daily.tableau[:18] + daily.tableau[19:] + daily.tableau[18:19]
    assert not is_declined(client, daily._replace(tableau=turned))
    assert not is_declined(client, deal(VARIANTS["pyramid"], 7))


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
