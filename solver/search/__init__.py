"""The compiled searches. This package imports the rules core and nothing else of the site.

Numba is loaded by the first search, not by importing this package.
"""

from .choosing import bytes_needed
from .result import Result, Verdict
from .solving import DEFAULT_POSITIONS, hint, prove, solve
from .support import UnsupportedRulesError
from .warming import warm_up

__all__ = [
    "DEFAULT_POSITIONS",
    "Result",
    "UnsupportedRulesError",
    "Verdict",
    "bytes_needed",
    "hint",
    "prove",
    "solve",
    "warm_up",
]
