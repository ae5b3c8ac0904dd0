from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.test_races import at_once
from tests.support.player import ApiPlayer

pytestmark = pytest.mark.stack


def test_racing_requests_begin_one_puzzle_and_rate_it_once(either_site):
    player = ApiPlayer(either_site.url)
    player.start(deal=1)
    forms = [{"version": 0, "agreed": "yes"}] * 3
    for turn in range(3):
        [table] = {page.url for page in at_once(player, "/puzzles/next/", [{}] * 6)}
        paths = [table.removeprefix(player.url) + each for each in ("hint/", "puzzle/give-up/")]
        with ThreadPoolExecutor() as pool:
            hints, endings = pool.map(at_once, [player] * 2, paths, [forms] * 2)
        assert {answer.status_code for answer in hints} <= {200, 409}
        assert sorted(answer.status_code for answer in endings) == [200, 409, 409]
        history = player.session.get(f"{player.url}/api/v1/puzzles/").json()["history"]
        assert [each["solved"] for each in history] == [False] * (turn + 1)
