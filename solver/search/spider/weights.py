"""Tuned weights, by the number of suits. `tests.benchmarks.tune_spider` prints them."""

from .costs import Weights

SEARCH = dict.fromkeys((1, 2, 4), Weights())
PLAYER = dict.fromkeys((1, 2, 4), Weights(off_suit=150, gap_down=300, gap_up=300, on_unknown=250, king=60, first_block=450, second_block=150, third_block=70, fourth_block=30, base_low=5, face_down=0, first_face_down=0, long_run=-4, finished=-1500, move=4, turn=-250, deal=500, welcome=-15, kept_space=-200))
