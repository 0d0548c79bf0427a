"""One level of an estimator: from a child's features, through products, to its parent's."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import inf, lcm
from typing import Any, TypeVar

import numpy as np
from scipy.linalg import block_diag

from checker.limits import MAX_MOMENT_BITS
from verified.core.certificate import table
from verified.core.search import Search
from verified.methods.levels import addition_chain, degree_chances
from verified.methods.merge.plan import chosen_degrees
from verified.models.types import Level

from . import MAX_FEATURES
from .features import GRAIN, Products, combined

RICHER = 1.5  # each try has this many times the features of the one before
MARGIN = 1e-6  # the noise added at each level to cover every rounding, as a share of a moment
FINE = 2**32  # the denominator of a stated variance
SHORT_BITS = 80  # at most what a variance or the square of a map adds to the length of a moment
SECONDS_A_PRODUCT, SECONDS_A_STEP, SECONDS_A_WORD = 4e-4, 5e-11, 2e-9

Value = TypeVar("Value")


def feature_counts(q: int) -> list[int]:
    counts = [q, 2 * q]
    while counts[-1] < MAX_FEATURES:
        counts.append(int(RICHER * counts[-1]))
    return [count for count in counts if count <= MAX_FEATURES]


def split(moments: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each root, the mean of the features, and the covariance of all but the constant."""
    means = moments[:, 0] / moments[:, 0, :1]
    centred = (moments / moments[:, :1, :1] - means[:, :, None] * means[:, None])[:, 1:, 1:]
    return means, (centred + centred.transpose(0, 2, 1)) / 2


def joined(means: np.ndarray, variances: np.ndarray) -> np.ndarray:
    moments = means[:, :, None] * means[:, None]
    moments[:, 1:, 1:] += variances
    return moments


def indicators(q: int, noise: float) -> tuple[np.ndarray, np.ndarray]:
    """The means and variances of features that tell the root, but for this much noise."""
    means = np.eye(q)
    means[:, 0] = 1
    return means, np.tile(noise * np.eye(q - 1), (q, 1, 1))


def odds(means: np.ndarray, variances: np.ndarray, pi: np.ndarray) -> np.ndarray:
    """The ratios of signal to noise, one for each direction. Each r adds r/(1+r) to chi-square."""
    signal = np.sqrt(pi)[:, None] * (means - pi @ means)[:, 1:]
    return np.linalg.eigvalsh(signal @ np.linalg.solve(np.tensordot(pi, variances, 1), signal.T))


def _block(matrix: np.ndarray, denominator: int) -> dict[str, Any]:
    rows = (" ".join(str(round(x * denominator)) for x in row) for row in matrix.tolist())
    return {"denominator": denominator, **table(rows)}


def stated_moments(means: np.ndarray, denominator: int, variances: np.ndarray) -> dict[str, Any]:
    return {
        "means": _block(means[:, 1:], denominator),
        "variances": [_block((v + v.T) / 2, FINE) for v in variances],
    }


@dataclass(frozen=True)
class Maps:
    """Estimator 0 is the constant, estimator 1 is a branch, and each product makes one more."""

    products: list[tuple[int, int, np.ndarray]]  # two estimators and the weights of the features
    uses: list[int]  # the estimator for each degree
    chances: dict[int, Fraction]  # how often each estimator is used

    def run(self, constant: Value, branch: Value, product: Callable[..., Value]) -> list[Value]:
        made = [constant, branch]
        for i, j, weights in self.products:
            made.append(product(made[i], made[j], weights))
        return made

    def apply(self, branch: np.ndarray) -> np.ndarray:
        made = self.run(branch[:, :1, :1], branch, combined)
        return np.sum([float(p) * made[e] for e, p in self.chances.items()], axis=0)

    @property
    def entries(self) -> int:
        return sum(weights.size for _, _, weights in self.products)

    def checking(self, level: Level, means_bits: int) -> float:
        """About the seconds that the checker needs, whose numbers grow longer with each branch."""
        channel = sum(
            lcm(*(x.denominator for row in f.matrix for x in row)).bit_length()
            for f in level.factors
        )
        branch = 2 * means_bits + channel + SHORT_BITS
        lengths = self.run(0, branch, lambda ours, theirs, _: ours + theirs + SHORT_BITS)
        if max(lengths) > MAX_MOMENT_BITS:
            return inf
        steps = [weights.size * sum(weights.shape) for _, _, weights in self.products]
        words = (np.array(lengths[2:]) / 64 + 4) ** 1.5
        return SECONDS_A_WORD * level.q * float(words @ steps)

    def stated(self) -> dict[str, Any]:
        products = [
            {"factors": [i, j], "map": _block(w.reshape(len(w), -1)[1:], GRAIN)}
            for i, j, w in self.products
        ]
        return {"products": products, "uses": self.uses}


class Estimator:
    """Chooses maps onto at most `features` features, ignoring a share `tolerance` of branches."""

    def __init__(self, level: Level, features: int, tolerance: float, search: Search) -> None:
        self.level, self.features, self.search = level, features, search
        self.pi = np.array(level.pi, float)
        # The estimator does not look at which channel an edge carries.
        weighted = [np.array(f.matrix) * f.probability for f in level.factors]
        self.exact_channel = np.sum(weighted, axis=0)
        self.channel = np.array(self.exact_channel, float)
        self._chain = addition_chain(chosen_degrees(level.degree, tolerance))
        self._degrees = [0, 1, *map(sum, self._chain)]
        law = degree_chances(level.degree)
        self._uses = [
            self._degrees.index(max(i for i in self._degrees if i <= k))
            for k in range(max(law) + 1)
        ]
        self._chances: dict[int, Fraction] = {}
        for k, p in law.items():
            self._chances[self._uses[k]] = self._chances.get(self._uses[k], Fraction(0)) + p
        self._loadings: np.ndarray | None = None

    def margin(self, variances: np.ndarray) -> np.ndarray:
        """Features are orthonormal under pi, so given a root their moments are at most 1/pi."""
        return MARGIN / self.pi[:, None, None] * np.eye(variances.shape[1])

    def branch(self, moments: np.ndarray) -> np.ndarray:
        return np.tensordot(self.channel, moments, 1)

    def ascend(self, moments: np.ndarray) -> tuple[np.ndarray, Maps]:
        """The moments one level up, and the maps that give them."""
        made, products = [np.ones((len(self.pi), 1, 1)), self.branch(moments)], []
        operands, regular = {k for pair in self._chain for k in pair}, len(self._chances) == 1
        for pair in self._chain:
            i, j = map(self._degrees.index, pair)
            last = sum(pair) not in operands
            weights = self._best(made[i], made[j], last, last and regular)
            products.append((i, j, weights))
            made.append(combined(made[i], made[j], weights))
        if regular and self._chain:
            uses = [e if e in self._chances else 0 for e in self._uses]
            return made[-1], Maps(products, uses, self._chances)
        # The degree is seen, so each estimator is a block of features that is 0 at other degrees.
        blocks = [float(p) * made[e] for e, p in self._chances.items()]
        starts = np.cumsum([0, *(block.shape[1] for block in blocks)])
        constant_first = np.eye(starts[-1])
        constant_first[0, starts[:-1]] = 1
        whole = constant_first @ np.array(list(map(block_diag, *blocks))) @ constant_first.T
        weights = self._best(whole, made[0], True, True)
        final = {e: len(made) + place for place, e in enumerate(self._chances)}
        parts = np.split(constant_first.T @ weights, starts[1:-1], axis=1)
        products += [(e, 0, part) for e, part in zip(final, parts, strict=True)]
        chances = {final[e]: p for e, p in self._chances.items()}
        uses = [final.get(e, 0) for e in self._uses]
        return combined(whole, made[0], weights), Maps(products, uses, chances)

    def _best(self, left: np.ndarray, right: np.ndarray, last: bool, output: bool) -> np.ndarray:
        """After the `last` product comes an edge. The `output` keeps its form between levels."""
        size, q = left.shape[1] * right.shape[1], len(self.pi)
        self.search.spend(SECONDS_A_PRODUCT + SECONDS_A_STEP * size**2 * (size / 3 + 8 * q * q))
        lens = self.channel if last else np.eye(q)
        earlier = self._loadings if output else None
        weights, loadings = Products(left, right, self.pi).best(self.features, lens, earlier)
        if output:
            self._loadings = loadings
        return weights
