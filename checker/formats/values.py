"""Numbers and matrices of limited length."""

from itertools import accumulate

from flint import fmpq, fmpq_mat, fmpz

from ..limits import MAX_ENTRY_LENGTH, MAX_MATRIX_SIZE, MAX_SHORT_BITS, MAX_STATES, limit
from ..reader import Node

Vector = list[fmpq]
Matrix = list[Vector]


def number(node: Node) -> fmpq:
    limit(len(node.text()), MAX_ENTRY_LENGTH, f"line {node.line}: the length of a number")
    return node.rational()


def short(value: fmpq) -> fmpq:
    """For numbers that are raised to high powers, where their length bounds the work."""
    limit(value.height_bits(), MAX_SHORT_BITS, "the length in bits of a number in a polynomial")
    return value


def probabilities(node: Node, values: Vector, what: str) -> Vector:
    if sum(values) != 1 or min(values) < 0:
        raise node.malformed(f"{what} must be non-negative and sum to 1")
    return values


def read_matrix(node: Node, rows: int | None = None, columns: int | None = None) -> Matrix:
    matrix = [[number(entry) for entry in row] for row in node]
    if len({len(row) for row in matrix}) != 1 or not matrix[0]:
        raise node.malformed("a matrix needs rows, all of one length")
    if rows is None:
        limit(len(matrix), MAX_STATES, "the number of states")
    shape = (rows or len(matrix), columns or len(matrix[0]))
    if (len(matrix), len(matrix[0])) != shape:
        raise node.malformed(f"expected a matrix of {shape[0]} rows and {shape[1]} columns")
    return matrix


def bits(matrix: Matrix | fmpq_mat) -> int:
    """The length of the entries' common denominator, or of the longest numerator over it."""
    exact = fmpq_mat(matrix)
    entries = exact.entries()
    for common in accumulate({x.q for x in entries}, fmpz.lcm):
        limit(len(entries) * common.bit_length(), MAX_MATRIX_SIZE, "the size in bits of a matrix")
    whole, denominator = exact.numer_denom()
    return max(x.bit_length() for x in (denominator, *whole.entries()))
