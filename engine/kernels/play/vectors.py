"""The one vector operation that the simulator needs, written in LLVM's own instructions.

numba unrolls a loop as short as this and then multiplies one pair at a time, which makes a whole
run take half as long again.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from engine.kernels.play.states import WIDTH, Bytes
from engine.kernels.play.worths import WorthTable

_SUM = ir.IntType(32)
_ROW_OF_SUMS = ir.VectorType(_SUM, WIDTH)


def _declare(_: Any, cards: Any, cards_row: Any, worths: Any, worths_row: Any) -> Any:
    """Given the types of a call's arguments, tells numba its signature and how to compile it."""
    signature = types.int32(cards, types.int64, worths, types.int64)
    return signature, _write_instructions


def _write_instructions(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> Any:
    def load_row(array_type: Any, array: ir.Value, row: ir.Value) -> ir.Value:
        data = context.make_array(array_type)(context, builder, array).data
        row_type = ir.VectorType(context.get_data_type(array_type.dtype), WIDTH)
        start = builder.gep(data, [builder.mul(row, row.type(WIDTH))])
        return builder.load(builder.bitcast(start, row_type.as_pointer()), align=1)

    cards_type, _, worths_type, _ = signature.args
    cards, cards_row, worths, worths_row = values
    products = builder.mul(
        builder.zext(load_row(cards_type, cards, cards_row), _ROW_OF_SUMS),
        builder.sext(load_row(worths_type, worths, worths_row), _ROW_OF_SUMS),
    )
    add_up = builder.module.declare_intrinsic(
        f"llvm.vector.reduce.add.v{WIDTH}i32", fnty=ir.FunctionType(_SUM, [_ROW_OF_SUMS])
    )
    return builder.call(add_up, [products])


# `total_worth(cards, cards_row, worths, worths_row)` multiplies a row of one flat table by a row of
# the other, place by place, and returns the sum. Only compiled code can call it.
total_worth = cast("Callable[[Bytes, int, WorthTable, int], int]", intrinsic(_declare))
