"""Challenges without the wait for a solver, and people to play them."""

from django.test import Client
from django.urls import reverse

from games.challenges import entering, making
from games.challenges.models import Challenge
from games.deals.seeds import read_seeds
from games.jobs.models import Job
from games.play import actions
from games.play.models import Game
from games.rules import VARIANTS, deal, encode, parse_line
from tests.support.games import make_user
from tests.support.play import now


def make_challenge(player, name="Maker", slug="four-by-ten", **options):
    return give_board(making.on_a_secret_board(player, name, VARIANTS[slug], **options))


def give_board(challenge):
    """It borrows a seed's cards and line."""
    seed = read_seeds(challenge.rules)[0]
    start = encode(deal(challenge.rules, seed.number))
    Challenge.objects.filter(pk=challenge.pk).update(start=start, line=seed.line, grade="medium")
    Job.objects.filter(kind=making.BOARD.name).delete()
    return Challenge.objects.get(pk=challenge.pk)


def begin(challenge, player, name="Guest"):
    return entering.begin(entering.join(challenge, player, name))


def follow(game, challenge, moves=None):
    """Play on along the board's winning line, up to so many moves in all."""
    game = Game.objects.get(pk=game.pk)
    for move in parse_line(challenge.line)[game.move_count : moves]:
        actions.play_move(game, now(game), move)
    return game


def give_up(game):
    game = Game.objects.get(pk=game.pk)
    actions.give_up(game, now(game))
    return game


def member(name):
    """A logged-in client, with its `player`."""
    client, user = Client(), make_user(name)
    client.force_login(user)
    client.player = user.player
    return client


def at(name, challenge, *numbers):
    return reverse(f"challenges:{name}", args=[challenge.token, *numbers])
