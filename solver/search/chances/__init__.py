"""Winning chances for a player who does not peek, and the hints that come from them.

Every answer depends only on what the player has seen, and is the same each time.
"""

from .rating import Analysis, Chance, RatedMove, advise, analyse, chance, compare

__all__ = ["Analysis", "Chance", "RatedMove", "advise", "analyse", "chance", "compare"]
