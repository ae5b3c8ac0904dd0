"""The parts of the rater that keep sampling noise out of a review."""

from random import Random
from statistics import fmean

import pytest

from games.coach.moments import Story
from games.coach.played import PlayedLine
from games.coach.ratings import accuracy
from games.play.models import Game
from games.rules import VARIANTS, deal, legal_moves, parse_line
from solver.notes import Notes, RoundOverError
from solver.rating import Rater, mistakes, sampling
from solver.rating.choices import Spell, choices_of, spells_of
from solver.rating.mistakes import suspect_in
from solver.rating.sampling import Sampler, Stage
from solver.rating.smoothing import Estimate, smooth
from tests.support.coach import ONE_EMPTY_PILE, careless_line, given_up, pile_wasted, reviewed


def rated(game):
    rater = Rater(PlayedLine(game), Notes({}, seconds=float("inf")))
    rater.estimate()
    nothing_proved = {"last_winnable": None, "first_lost": None}
    return rater.finish(nothing_proved), rater.mistakes


@pytest.fixture
def careless(guest):
    line = careless_line(deal(VARIANTS["number-ten"], 1), Random(1))[:40]
    return given_up(guest, "number-ten", line)


def test_a_spell_ends_with_the_first_new_card(careless):
    played = PlayedLine(careless)
    spells = spells_of(played, choices_of(played))
    assert [at for spell in spells for at in range(spell.start, spell.end)] == list(range(40))
    for spell in spells:
        assert len(set(played.unseen[spell.start : spell.end])) == 1


def test_a_loss_that_fresh_redeals_do_not_repeat_is_not_named(guest, monkeypatch):
    real, samples = sampling.compare, []

    def only_at_first(position, lines, unseen, *, redeals, sample):
        samples.append(sample)
        rows = real(position, lines, unseen, redeals=redeals, sample=sample)
        return [rows[0]] * len(rows) if sample >= Stage.CONFIRM.sample(0) else rows

    monkeypatch.setattr(sampling, "compare", only_at_first)
    assert rated(pile_wasted(guest))[1] == []
    assert Stage.CONFIRM.sample(0) in samples
    assert len(set(samples)) == len(samples)


@pytest.mark.slow
def test_moves_that_differ_only_by_chance_are_not_named(careless, monkeypatch):
    def coins(position, lines, unseen, *, redeals, sample):
        rng = Random(sample)
        return [[float(rng.random() < 0.5) for _ in range(redeals)] for _ in lines]

    monkeypatch.setattr(sampling, "compare", coins)
    monkeypatch.setattr(sampling, "ENDING_CARDS", 104)
    for player in ("advise", "plan"):
        monkeypatch.setattr(sampling, player, lambda position, unseen: _last_move(position))
    rating, named = rated(careless)
    assert (named, list(rating.swings)) == ([], [])
    assert fmean(abs(point.chance - 0.5) for point in rating.graph) < 0.05


@pytest.mark.slow
def test_glances_alone_name_nothing(careless, monkeypatch):
    samples = []

    def all_alike(position, lines, unseen, *, redeals, sample):
        samples.append(sample)
        return [[0.5] * redeals for _ in lines]

    monkeypatch.setattr(sampling, "compare", all_alike)
    rating, named = rated(careless)
    assert any(Stage.CONFIRM.sample(at) in samples for at in range(40))
    assert (named, list(rating.swings)) == ([], [])


def test_a_choice_is_defended_by_what_the_player_did_next(guest, monkeypatch):
    played = PlayedLine(given_up(guest, "number-ten", "w-t10 w-f w-f s-w", board=ONE_EMPTY_PILE))
    own, other = played.moves, parse_line("t1-t10")

    def only_the_whole_line_wins(position, lines, unseen, *, redeals, sample):
        return [[float(line in (own, other))] * redeals for line in lines]

    monkeypatch.setattr(sampling, "compare", only_the_whole_line_wins)
    monkeypatch.setattr(Sampler, "advice", lambda self, at: () if at else other)
    first = Spell(tuple(choices_of(played)[:1]))
    suspect = suspect_in(played, Sampler(played, Notes({}, seconds=float("inf"))), first, 1)
    assert (suspect.better, suspect.defence, suspect.likely_cost) == (other, own, 0)


@pytest.mark.usefixtures("workers")
def test_slips_that_are_not_named_lower_the_accuracy(guest, monkeypatch):
    monkeypatch.setattr(mistakes, "CONFIRMED", float("inf"))
    report = reviewed(pile_wasted(guest))
    assert report.mistakes == []
    assert report.rating.slips > 0.9
    assert accuracy([], 40, report.rating.slips) < 50
    balance = Story(PlayedLine(Game.objects.get()), report).balance
    assert (balance.choices, balance.slips + balance.rest) == (0, balance.end - balance.start)
    assert balance.slips < -90


def _last_move(position):
    return tuple(legal_moves(position)[-1:])


def test_smoothing_evens_out_noise_but_crosses_no_jump():
    noisy = [Estimate(chance, 10) for chance in (0.9, 0.7, 0.9, 0.1, 0.3)]
    chances = [each.chance for each in smooth(noisy, [1e9, 1e9, 0, 1e9])]
    assert chances == pytest.approx([2.5 / 3] * 3 + [0.2] * 2)


def test_every_round_gets_further_and_repeats_nothing():
    stored, done = {}, []
    for _ in range(2):
        notes = Notes(stored, seconds=-1)
        with pytest.raises(RoundOverError):
            [notes.recall(name, lambda name=name: done.append(name)) for name in "abc"]
    assert done == ["a", "b"]
