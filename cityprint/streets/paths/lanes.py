"""Eight floats that compiled code treats as one value.

numba vectorises only long loops, and most loops of the sweep are a few lanes long. These
operations use LLVM's portable vector type, which it maps to whatever registers the CPU has.
They work only inside kernels. So do `+ - * /`, and a plain number stands for itself in every lane.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.extending import lower_builtin, models, register_model, type_callable

from cityprint.jit import step

LANES = 8

# Callers leave out an intrinsic's first parameter, which type checkers cannot know.
intrinsic: Any = extending.intrinsic

_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_INDEX = ir.IntType(32)
_FLOAT_BYTES = 8


class _LanesType(types.Type):
    pass


_lanes = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _shuffle(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, LANES)(lanes))


def _as_vector(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind == _lanes:
        return value
    number = context.cast(builder, value, kind, types.float64)
    return _shuffle(builder, builder.insert_element(_VECTOR(None), number, _INDEX(0)), [0] * LANES)


def _lanewise(build: Callable[..., Any], *kinds: Any) -> Any:
    """The signature and code of an operation that `build(builder, *vectors)` carries out."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        pairs = zip(values, kinds, strict=True)
        return build(builder, *(_as_vector(context, builder, *pair) for pair in pairs))

    return _lanes(*kinds), generate


def _define(symbol: Callable[..., Any], instruction: Callable[..., Any]) -> None:
    type_callable(symbol)(lambda _: lambda a, b: _lanes if _lanes in (a, b) else None)

    @lower_builtin(symbol, _LanesType, types.Any)
    @lower_builtin(symbol, types.Number, _LanesType)
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _lanewise(instruction, *signature.args)[1](context, builder, signature, values)


_define(operator.add, ir.IRBuilder.fadd)
_define(operator.iadd, ir.IRBuilder.fadd)
_define(operator.sub, ir.IRBuilder.fsub)
_define(operator.mul, ir.IRBuilder.fmul)
_define(operator.truediv, ir.IRBuilder.fdiv)


def _element(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [index])


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    first = _element(context, builder, signature.args[0], *values[:2])
    return builder.bitcast(first, _VECTOR.as_pointer())


@step
def whole_vectors(lanes: int) -> int:
    """Round up to a multiple of LANES."""
    return (lanes + LANES - 1) // LANES * LANES


@intrinsic
def load(_: Any, array: Any, start: Any) -> Any:
    """`array[start : start + LANES]` of a flat float64 array."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=_FLOAT_BYTES)

    return _lanes(array, types.intp), generate


@intrinsic
def gather(_: Any, array: Any, start: Any, offsets: Any, at: Any) -> Any:
    """`array[start + offsets[at : at + LANES]]`, for unsigned offsets."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        row = _element(context, builder, array, *values[:2])
        first_offset = _element(context, builder, offsets, *values[2:])
        vector = _VECTOR(None)
        for lane in map(_INDEX, range(LANES)):
            offset = builder.zext(builder.load(builder.gep(first_offset, [lane])), values[1].type)
            vector = builder.insert_element(vector, builder.load(builder.gep(row, [offset])), lane)
        return vector

    return _lanes(array, types.intp, offsets, types.intp), generate


@intrinsic
def store(_: Any, array: Any, start: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        vector = _as_vector(context, builder, values[2], value)
        builder.store(vector, _address(context, builder, signature, values), align=_FLOAT_BYTES)

    return types.void(array, types.intp, value), generate


@intrinsic
def spread(_: Any, number: Any) -> Any:
    return _lanewise(lambda builder, x: x, number)


@intrinsic
def minimum(_: Any, a: Any, b: Any) -> Any:
    return _lanewise(lambda code, x, y: code.select(code.fcmp_ordered("<", x, y), x, y), a, b)


@intrinsic
def maximum(_: Any, a: Any, b: Any) -> Any:
    return _lanewise(lambda code, x, y: code.select(code.fcmp_ordered(">", x, y), x, y), a, b)


@intrinsic
def if_equal(_: Any, a: Any, b: Any, value: Any) -> Any:
    """`value` in the lanes where `a` equals `b`, and zero in the others."""

    def build(builder: Any, x: Any, y: Any, chosen: Any) -> Any:
        return builder.select(builder.fcmp_ordered("==", x, y), chosen, _VECTOR(None))

    return _lanewise(build, a, b, value)


@intrinsic
def kept_if(_: Any, condition: Any, number: Any) -> Any:
    """One float or zero, by a mask, where the compiler would choose a branch that often misses."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        mask = builder.sext(values[0], ir.IntType(64))
        bits = builder.and_(mask, builder.bitcast(values[1], mask.type))
        return builder.bitcast(bits, ir.DoubleType())

    return types.float64(types.boolean, types.float64), generate


@intrinsic
def total(_: Any, vector: Any) -> Any:
    """The sum of the lanes, added in the same order on every CPU."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, gap = values[0], LANES
        while gap := gap // 2:
            sums = builder.fadd(sums, _shuffle(builder, sums, [i ^ gap for i in range(LANES)]))
        return builder.extract_element(sums, _INDEX(0))

    return types.float64(vector), generate
