"""Hash tables of indexes. The entries themselves are compared, so no two are ever confused."""

import numpy as np

from ..parts.records import Records


def table_for(entries: int) -> Records:
    """An empty table that so many entries fill to a half at most. 0 marks a free slot."""
    return np.zeros(1 << (2 * entries - 1).bit_length(), np.int32)
