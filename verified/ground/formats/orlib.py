"""An assignment as the OR-Library has it: the size n, then n by n costs wrapped in any way."""

from math import inf

from verified.core.errors import BadInput
from verified.ground.building import assignment
from verified.ground.exact import numbers
from verified.ground.models import Matching

from .options import Options


def read(text: str, options: Options) -> Matching:
    size, *costs = text.split() or [""]
    if not (size.isascii() and size.isdecimal() and len(size) < 10):
        raise BadInput(f"the file must open with the number of rows, not {size[:40]!r}")
    n = int(size)
    if len(costs) != n * n:
        raise BadInput(f"the size {n} calls for {n * n} costs, but {len(costs)} follow it")
    infinity = -inf if options.maximise else inf
    matrix = numbers(costs, lambda k: f"row {k // n + 1}, cost {k % n + 1}", infinity)
    return assignment(matrix.reshape(n, n), options.maximise, options.match or "perfect")
