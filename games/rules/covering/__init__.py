"""Pyramid and TriPeaks: single cards that cover each other, and are cleared one by one."""

from .pyramid import Pyramid
from .tripeaks import TriPeaks

__all__ = ["Pyramid", "TriPeaks"]
