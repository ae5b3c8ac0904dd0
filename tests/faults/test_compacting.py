"""`solitaire compact`, run twice at once and killed."""

import os
import subprocess
import sys

import pytest
from django.db import connection

from accounts.models import Player
from games.play.models import Action, Compaction, Game
from games.play.record import Record
from tests.support.histories import give_played_games
from tests.support.site import ROOT, wait_for

GAMES = 120


def start_compacting():
    place = connection.settings_dict
    if connection.vendor == "sqlite":
        url = f"sqlite:///{place['NAME']}"
    else:
        url = f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{place['NAME']}"
    env = os.environ | {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "solitaire.settings"}
    return subprocess.Popen([sys.executable, "manage.py", "compact"], cwd=ROOT, env=env)


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_one_of_two_is_killed_and_every_game_stays_whole():
    give_played_games(Player.objects.create(), GAMES, most_actions=30)

    def entries():
        return [record.entries for record in Record.of_many(Game.objects.order_by("pk"))]

    before = entries()
    with start_compacting() as killed, start_compacting() as survivor:
        wait_for(Game.objects.filter(compaction=Compaction.DONE).exists, "the first game")
        killed.kill()
        while survivor.poll() is None:
            assert entries() == before
    assert (survivor.returncode, Action.objects.count(), entries()) == (0, 0, before)
