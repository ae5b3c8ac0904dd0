"""The small network that judges a position: 32 sums of weights, with a row for each feature."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ..parts.records import Records
from .fair_features import FEATURES

WEIGHTS = Path(__file__).with_name("fair_weights.npz")
#: They are stored as whole multiples of this.
WEIGHT_STEP = 2**-9
_LANES, _LEAK = 32, 0.125
_ROW = ir.VectorType(ir.FloatType(), _LANES)

NETWORK = np.dtype([("weights", np.float32, (FEATURES, _LANES)), ("signs", np.float32, _LANES)])


def new_network() -> Records:
    networks = np.zeros(1, NETWORK)
    networks["signs"] = np.repeat([1, -1], _LANES // 2)
    return networks


@cache
def trained_network() -> Records:
    networks = new_network()
    with np.load(WEIGHTS) as stored:
        networks["weights"] = stored["weights"] * WEIGHT_STEP
    return networks


def _generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """In LLVM code, to keep the sums in registers. Every processor gives the same result."""
    arrays = zip(signature.args[:2], values[:2], strict=True)
    weights, rows = (context.make_array(kind)(context, builder, each).data for kind, each in arrays)
    weights = builder.bitcast(weights, _ROW.as_pointer())
    sums = cgutils.alloca_once_value(builder, ir.Constant(_ROW, [0.0] * _LANES))
    with cgutils.for_range(builder, values[2]) as loop:
        row = builder.gep(weights, [builder.load(builder.gep(rows, [loop.index]))])
        builder.store(builder.fadd(builder.load(sums), builder.load(row, align=4)), sums)
    lanes = builder.load(sums)
    leaked = builder.fmul(lanes, ir.Constant(_ROW, [_LEAK] * _LANES))
    lanes = builder.select(builder.fcmp_ordered(">", lanes, leaked), lanes, leaked)
    total, half = ir.FloatType()(0), _LANES // 2
    for lane in range(half):
        pair = (builder.extract_element(lanes, ir.IntType(32)(at)) for at in (lane, lane + half))
        total = builder.fadd(total, builder.fsub(*pair))
    return total


def _typed(_context: Any, weights: Any, rows: Any, count: Any) -> Any:
    return types.float32(weights, rows, count), _generate


#: The log-odds of a win, from the weights, the features of a position and their number.
log_odds = cast(Callable[[Records, Records, int], float], intrinsic(_typed))
