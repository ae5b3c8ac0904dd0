"""Arithmetic on a whole row of weights at once, which Numba does not vectorise by itself.

Nothing is reordered or fused, so every processor gives the same result to the last bit.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from ..parts.records import Records

LANES = 32
#: What a lane that is below zero is multiplied by.
LEAK = 0.125

_ROW = ir.VectorType(ir.FloatType(), LANES)


def _on_rows(emit: Callable[..., Any], result: Any = types.void) -> Callable[..., Any]:
    """A function for kernels, given as LLVM code that gets a pointer to each row."""

    def typed(_context: Any, first: Any, second: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            rows = zip(signature.args, values, strict=True)
            arrays = (context.make_array(kind)(context, builder, row) for kind, row in rows)
            return emit(builder, *(builder.bitcast(a.data, _ROW.as_pointer()) for a in arrays))

        return result(first, second), generate

    return cast(Callable[..., Any], intrinsic(typed))


def _combine(operation: str) -> Callable[[Records, Records], None]:
    def emit(builder: Any, sums: Any, row: Any) -> None:
        operands = builder.load(sums, align=4), builder.load(row, align=4)
        builder.store(getattr(builder, operation)(*operands), sums, align=4)

    return _on_rows(emit)


def _total(builder: Any, sums: Any, signs: Any) -> Any:
    lanes = builder.load(sums, align=4)
    leaked = builder.fmul(lanes, ir.Constant(_ROW, [LEAK] * LANES))
    lanes = builder.select(builder.fcmp_ordered(">", lanes, leaked), lanes, leaked)
    lanes, width = builder.fmul(lanes, builder.load(signs, align=4)), LANES
    while width := width // 2:
        places = ir.VectorType(ir.IntType(32), width)
        halves = (ir.Constant(places, list(range(at, at + width))) for at in (0, width))
        lanes = builder.fadd(*(builder.shuffle_vector(lanes, lanes, half) for half in halves))
    return builder.extract_element(lanes, ir.IntType(32)(0))


#: Add the second row to the first.
add = _combine("fadd")
subtract = _combine("fsub")
#: The sum of the first row's lanes, each leaked if it is below zero and times the second row's.
total: Callable[[Records, Records], float] = _on_rows(_total, types.float32)
