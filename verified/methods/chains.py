"""A factor with several children as a chain of links, each of which takes one more child.

A table over all the tuples of k children's atoms has n^k rows. Most factors only need a little
of what the children so far have shown: their parity, say, or whether they are all equal. That
little is the state of an intermediate domain, and a chain passes from one domain to the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from verified.models.types import Factor, Matrix, Permutation


@dataclass(frozen=True)
class Link:
    """A bilinear map from an atom so far and one child's atom to an atom on the link's domain.

    Its rows sum to 1, so it takes experiments to experiments. Its columns run over the pairs
    (state so far, child's state), the first varying slowest.
    """

    matrix: Matrix
    action: tuple[Permutation, ...]  # how each element of the group permutes the domain

    @property
    def states(self) -> int:
        return len(self.matrix)


def chain(factor: Factor, group: Sequence[Permutation]) -> list[Link]:
    """The links that compose to the factor, with which `group` commutes.

    The first starts from the first child's atom, and the last ends on the parent's states. A factor
    of one child is a single link, which takes no further child.
    """
    if factor.children == 1:
        return [Link(factor.matrix, tuple(group))]
    q = round(len(factor.matrix[0]) ** (1 / factor.children))
    # With no symmetry, a field's children may have other states than their parent.
    on_child = group if len(group) > 1 else [tuple(range(q))]
    # What is left to apply, indexed by (state so far, next child) and by (later children, parent).
    rest = np.array(factor.matrix, object).T.reshape(q * q, -1)
    action, links = tuple(on_child), []
    for later in range(factor.children - 2, 0, -1):
        on_pairs = list(map(_jointly, action, on_child))
        on_rest = [_jointly(*[h] * later, g) for h, g in zip(on_child, group, strict=True)]
        matrix, rest, action = _factorised(rest, on_pairs, on_rest)
        links.append(Link(tuple(map(tuple, matrix)), action))
        rest = rest.reshape(len(rest) * q, -1)
    return [*links, Link(tuple(map(tuple, rest.T)), tuple(group))]


def _jointly(*permutations: Permutation) -> Permutation:
    """How they permute the tuples of states, numbered with the first varying slowest."""
    joint = [0]
    for g in permutations:
        joint = [place * len(g) + image for place in joint for image in g]
    return tuple(joint)


def _factorised(
    whole: np.ndarray, on_rows: Sequence[Permutation], on_columns: Sequence[Permutation]
) -> tuple[np.ndarray, np.ndarray, tuple[Permutation, ...]]:
    """A channel C and a matrix R >= 0 with C^T R = whole, and the action on the index they share.

    That index runs over the classes of proportional rows, or of columns if those are fewer.
    """
    rows, columns = _classes(whole), _classes(whole.T)
    if len(rows) <= len(columns):
        channel, rest = _shares(whole, rows)
        return channel, rest, _induced(rows, on_rows)
    shares, sums = _shares(whole.T, columns)
    totals = sums.sum(axis=1, keepdims=True)
    return sums / totals, shares * totals, _induced(columns, on_columns)


def _classes(matrix: np.ndarray) -> list[list[int]]:
    """The rows that are not 0, grouped with their multiples."""
    found: dict[tuple[Fraction, ...], list[int]] = {}
    for i, row in enumerate(matrix):
        if total := row.sum():
            found.setdefault(tuple(row / total), []).append(i)
    return list(found.values())


def _shares(matrix: np.ndarray, classes: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """For each class, the share of it that each row is, and the sum of its rows."""
    sums = np.array([matrix[members].sum(axis=0) for members in classes])
    shares = np.full((len(classes), len(matrix)), Fraction(0))
    for c, members in enumerate(classes):
        shares[c, members] = matrix[members].sum(axis=1) / sums[c].sum()
    return shares, sums


def _induced(classes: list[list[int]], action: Sequence[Permutation]) -> tuple[Permutation, ...]:
    class_of = {i: c for c, members in enumerate(classes) for i in members}
    return tuple(tuple(class_of[g[members[0]]] for members in classes) for g in action)
