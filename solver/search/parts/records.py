"""What the records of every search have in common."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

#: Numba's records have no static type.
Record: TypeAlias = Any
Records = NDArray[Any]

MAX_CARDS = 104
#: Stands for no place, or no node.
NOWHERE = -1

MOVE = np.dtype([("source", np.int8), ("target", np.int8), ("count", np.int8)])
