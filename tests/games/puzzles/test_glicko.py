import pytest

from games.puzzles.glicko import Rating, updated
from games.puzzles.ratings import HIGHEST, LOWEST, after


def test_the_worked_example_of_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = updated(Rating(1500, 200, 0.06), results)
    # The paper rounds at every step.
    assert value == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


@pytest.mark.parametrize("won", [True, False])
def test_the_least_likely_results_keep_a_rating_in_bounds(won):
    rating = Rating()
    for turn in range(300):
        other = Rating(HIGHEST if won else LOWEST, 45)
        rating = after(rating, other, won=won if turn % 50 else not won)
        assert LOWEST <= rating.value <= HIGHEST
        assert 45 <= rating.deviation <= 350
    assert (rating.value > 2800) if won else (rating.value < 800)
