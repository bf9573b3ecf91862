"""The engine's network in numba, one position at a time, with a step of gradient descent."""

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic

from game.engine.calculation.features import ROWS, STOCK, STRANDED

UNITS, HIDDEN = 32, 16
DIRECT, OUTPUT = HIDDEN, HIDDEN + 1  # The rows of `dense` that follow the second layer's.
_SUMS, _UNITS, _HIDDEN, _GRADIENT = range(4)  # The rows of `work`.
_DENSE_STEP = 0.01  # Dense weights learn from every position, so they take smaller steps.
_ROW = ir.VectorType(ir.FloatType(), UNITS)
_ZERO = np.float32(0)

# Counting references to arrays would cost more than the arithmetic.
kernel = njit(fastmath=True, error_model="numpy", _nrt=False)


def fresh_weights(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """Rows that are never met stay zero, and so take no room in the compressed file."""
    generator = np.random.default_rng(seed)
    rows = np.zeros((ROWS, UNITS), np.float32)
    rows[STOCK:STRANDED] = generator.normal(0.1, 0.1, (STRANDED - STOCK, UNITS))
    dense = generator.normal(0, UNITS**-0.5, (OUTPUT + 1, UNITS)).astype(np.float32)
    dense[DIRECT:] = generator.choice([-0.3, 0.3], (2, UNITS))
    return rows, dense


def _row_pointer(context, builder, kind, array, index):
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _ROW.as_pointer()), [index])


# Whole-row arithmetic is spelt out because numba leaves such loops scalar, at twice the cost.
@intrinsic
def _add_scaled(typing, target, target_row, factor, source, source_row):
    def generate(context, builder, signature, args):
        into = _row_pointer(context, builder, signature.args[0], *args[:2])
        row = builder.load(_row_pointer(context, builder, signature.args[3], *args[3:]), align=4)
        first = builder.insert_element(_ROW(None), args[2], ir.IntType(32)(0))
        factors = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), UNITS)(None))
        scaled = builder.fmul(factors, row, flags=["fast"])
        total = builder.fadd(builder.load(into, align=4), scaled, flags=["fast"])
        builder.store(total, into, align=4)

    return types.void(target, types.int64, types.float32, source, types.int64), generate


@intrinsic
def _dot(typing, left, left_row, right, right_row):
    def generate(context, builder, signature, args):
        one = builder.load(_row_pointer(context, builder, signature.args[0], *args[:2]), align=4)
        other = builder.load(_row_pointer(context, builder, signature.args[2], *args[2:]), align=4)
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), _ROW])
        name = f"llvm.vector.reduce.fadd.v{UNITS}f32"
        total = cgutils.get_or_insert_function(builder.module, kind, name)
        products = builder.fmul(one, other, flags=["fast"])
        return builder.call(total, [ir.FloatType()(0), products], fastmath=["fast"])

    return types.float32(left, types.int64, right, types.int64), generate


@kernel
def forward(features, count, rows, dense, work):
    for unit in range(UNITS):
        work[_SUMS, unit] = 0
    for index in range(count):
        _add_scaled(work, _SUMS, 1.0, rows, features[index])
    for unit in range(UNITS):
        work[_UNITS, unit] = max(work[_SUMS, unit], _ZERO)
    work[_UNITS, 0] = 1
    value = work[_SUMS, 0] + _dot(work, _UNITS, dense, DIRECT)
    for unit in range(HIDDEN):
        work[_HIDDEN, unit] = max(_dot(work, _UNITS, dense, unit), _ZERO)
        value += work[_HIDDEN, unit] * dense[OUTPUT, unit]
    return value


@kernel
def learn(features, count, rows, dense, work, wear, target, step):
    """Lower the cross-entropy against `target`. A row's step shrinks as its `wear` grows."""
    error = target - 1 / (1 + np.exp(-forward(features, count, rows, dense, work)))
    dense_step = error * step * _DENSE_STEP
    for unit in range(UNITS):
        work[_GRADIENT, unit] = dense[DIRECT, unit]
    _add_scaled(dense, DIRECT, dense_step, work, _UNITS)
    for unit in range(HIDDEN):
        if work[_HIDDEN, unit] > 0:
            weight = dense[OUTPUT, unit]
            dense[OUTPUT, unit] += dense_step * work[_HIDDEN, unit]
            _add_scaled(work, _GRADIENT, weight, dense, unit)
            _add_scaled(dense, unit, dense_step * weight, work, _UNITS)
    for unit in range(UNITS):
        work[_GRADIENT, unit] *= work[_SUMS, unit] > 0
    work[_GRADIENT, 0] = 1
    for index in range(count):
        row = features[index]
        wear[row] += error * error
        row_step = error * step / np.sqrt(np.sqrt(1 + wear[row] / 10))
        _add_scaled(rows, row, row_step, work, _GRADIENT)
