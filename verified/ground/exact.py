"""Exact numbers in bulk: arrays of integers over one denominator.

An array is int64 while no sum of its entries can overflow, and holds Python integers otherwise.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from decimal import Context, Decimal
from fractions import Fraction
from math import gcd, lcm
from numbers import Integral, Rational
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from checker.limits import MAX_DIGITS, MAX_GROUND_WORK
from verified.core.errors import BadInput

Array = np.ndarray
Number = int | Fraction

ROOM = 1 << 60
MAX_EXPONENT = 10_000
NUMBER = re.compile(r"[+-]?(?:\d+/\d+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]([+-]?\d+))?)", re.ASCII)
INFINITE = re.compile(r"[+-]?(\.?inf|infinity|∞)", re.IGNORECASE)
SHORT = 15  # a decimal of this many digits is the one that its double prints as


def number(value: Any) -> Number:
    """A float means the decimal that it prints as, so 0.1 is 1/10."""
    if type(value) in (int, Fraction):
        return value
    if not isinstance(value, str):
        if isinstance(value, Integral | np.bool_):
            return int(value)
        if isinstance(value, Rational):
            return Fraction(int(value.numerator), int(value.denominator))
    text = str(value).strip().replace("\u2212", "-")
    if len(text) < 20 and text.isascii() and text.isdecimal():
        return int(text)
    if len(text) > MAX_DIGITS:
        raise BadInput(f"a number is past the limit of {MAX_DIGITS} digits")
    if not (match := NUMBER.fullmatch(text)):
        raise BadInput(f"{text[:40]!r} is not a finite number, such as 3, -0.25, 1e-8 or 2/3")
    if match[1] and abs(Decimal(match[1])) > MAX_EXPONENT:
        raise BadInput(f"the exponent of {text[:40]!r} is past the limit of {MAX_EXPONENT}")
    above, _, below = text.partition("/")
    if not below:
        return Fraction(Decimal(above))  # unlike int, Decimal reads any number of digits
    if not Decimal(below):
        raise BadInput(f"{text[:40]!r} divides by zero")
    return Fraction(int(Decimal(above)), int(Decimal(below)))


def numbers(texts: list[str], place: Callable[[int], str], infinity: float = 0) -> Array:
    """A file's numbers, for `scaled`. `place` says where the one at an index stands.

    `infinity` is the one infinite value that is allowed, if any is.
    """
    if max(map(len, texts), default=0) <= SHORT and not re.search("[^-0-9.]", "".join(texts)):
        with suppress(ValueError):
            return np.array(texts, float)
    values = np.empty(len(texts), object)
    for index, text in enumerate(texts):
        if infinity and INFINITE.fullmatch(text) and text.startswith("-") == (infinity < 0):
            values[index] = infinity
            continue
        try:
            values[index] = value = number(text)
            _require_room(len(texts), max(abs(value.numerator), value.denominator).bit_length())
        except BadInput as error:
            raise BadInput(f"{place(index)}: {error}") from None
    return values


def as_array(values: ArrayLike, what: str, dimensions: int | None) -> Array:
    """Lists become object arrays: numpy would round a large integer that stands beside a float."""
    if np.ma.is_masked(values):
        raise BadInput(f"{what} has masked entries")
    typed = hasattr(values, "dtype") or len(set(getattr(values, "dtypes", ()))) == 1
    try:
        array = np.asarray(values, dtype=None if typed else object)
    except ValueError:
        raise BadInput(f"{what} has rows of different lengths") from None
    if dimensions is not None and array.ndim != dimensions:
        shape = ("one number", "a list of numbers", "a matrix, with rows of one length")
        raise BadInput(f"{what} must be {shape[dimensions]}")
    return array


def scaled(**arrays: Array) -> tuple[list[Array], int]:
    """The arrays, flattened, as integers over their common denominator."""
    parts = []
    for what, array in arrays.items():
        try:
            parts.append(_scaled(array.ravel()))
        except BadInput as error:
            raise BadInput(f"{what}: {error}") from None
    denominator = lcm(*(own for _, own in parts))
    return [times(whole, denominator // own) for whole, own in parts], denominator


def _scaled(array: Array) -> tuple[Array, int]:
    if array.dtype.kind in "iub":
        return narrow(array), 1
    if array.dtype == object and all(type(value) is float for value in array):
        array = array.astype(float)
    if array.dtype == np.float64 and np.isfinite(array).all():
        return _short_decimals(array) or _long_decimals(array)
    values = [number(value) for value in array]
    denominator = 1
    for own in {value.denominator for value in values}:
        denominator = lcm(denominator, own)
        _require_room(len(values), denominator.bit_length())
    longest = max((value.numerator.bit_length() for value in values), default=0)
    _require_room(len(values), longest)
    whole = [value.numerator * (denominator // value.denominator) for value in values]
    return narrow(np.array(whole, dtype=object)), denominator


def _require_room(count: int, bits: int) -> None:
    most = min(MAX_DIGITS, MAX_GROUND_WORK // count if count else MAX_DIGITS)
    if bits * 0.301 > most:
        raise BadInput(
            f"over their common denominator, {count} numbers pass the limit of {most} digits each"
        )


def _short_decimals(array: Array) -> tuple[Array, int] | None:
    """At most one decimal of 15 digits rounds to a given double, so it is the one that prints."""
    top, places = max(array.max(initial=0), -array.min(initial=0)), 0
    sample = array[:: len(array) // 64 + 1]
    while top < 10.0 ** (15 - places) and places <= 22:
        unit = 10.0**places
        if (np.rint(sample * unit) / unit == sample).all():
            whole = array * unit
            np.rint(whole, out=whole)
            if not (wrong := whole / unit != array).any():
                return narrow(whole.astype(np.int64)), 10**places
            sample = array[wrong][:64]
        places += 1
    return None


def _long_decimals(array: Array) -> tuple[Array, int]:
    """A double prints with at most 17 digits, so the smallest one fixes the number of places."""
    sizes = abs(array[array != 0])
    places = max(0, 17 - int(np.floor(np.log10(sizes.min()))))
    _require_room(len(array), int(np.log2(sizes.max()) + places * 3.33))
    shift = Context(prec=20).scaleb
    whole = [int(shift(Decimal(repr(value)), places)) for value in array.tolist()]
    return lowest_terms(narrow(np.array(whole, dtype=object)), 10**places)


def magnitude(array: Array) -> int:
    return max(int(array.max()), -int(array.min())) if array.size else 0


def narrow(array: Array) -> Array:
    """As int64 if there is room."""
    top = magnitude(array)
    fits = top * array.size < ROOM or (top < ROOM and abs(array).sum(dtype=float) < ROOM)
    return array.astype(np.int64 if fits else object, copy=False)


def times(array: Array, factor: int) -> Array:
    if factor == 1:
        return array
    fits = max(1, magnitude(array) * array.size) * abs(factor) < ROOM
    return array.astype(np.int64 if fits else object, copy=False) * factor


def plus(first: Array, second: Array) -> Array:
    return narrow(narrow(first) + narrow(second))


def gathered(size: int, where: Array, values: Array) -> Array:
    """For each index below `size`, the sum of the values that stand at it."""
    values = narrow(values)
    totals = np.zeros(size, values.dtype)
    np.add.at(totals, where, values)
    return totals


def products(first: Array, second: Array) -> Array:
    fits = max(1, magnitude(first)) * max(1, magnitude(second)) * first.size < ROOM
    kind = np.int64 if fits else object
    return first.astype(kind, copy=False) * second.astype(kind, copy=False)


def floats(array: Array, denominator: int) -> Array:
    try:
        if array.dtype == object or denominator >= ROOM:
            return (array.astype(object) / denominator).astype(float)
        return array / denominator
    except OverflowError:
        raise BadInput("this step works in floats, and a number is too large for them") from None


def lowest_terms(array: Array, denominator: int) -> tuple[Array, int]:
    common = gcd(denominator, *array.tolist()) if denominator > 1 else 1
    return (narrow(array.astype(object) // common) if common > 1 else array), denominator // common
