"""Looks for potentials in floating point: a linear programme on sampled points.

Every inequality is tight at the centre, so each function is a fixed leading part plus unknown
higher terms, and slack is measured against a weight that vanishes to the same order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial
from numpy.polynomial.chebyshev import chebvander
from scipy import ndimage, optimize, sparse

from verified.core.search import Search

Interval = tuple[Fraction, Fraction]
Law = list[tuple[Fraction, Fraction]]  # the chance and the lambda of each channel

# With less room than this below d lambda^2 = 1, the terms of order 2 and 3 are left as at 1.
LEAST_GAP = 1e-5
LARGEST_COEFFICIENT = 100.0
LEAST_MARGIN, AMPLE_MARGIN = 1e-7, 0.05
ROUNDS = 16
ENTRY_SECONDS = 2e-6  # a round's work for each entry of its programme
SOLVER = {"maxiter": 20_000, "presolve": False}
CENTRE = 1e-12  # stands in for 0, where slack over weight is 0 / 0
# Fractions of the way from the centre to an end: crowded at both, where the scales are small.
RADII = np.concatenate(
    [np.geomspace(1e-4, 0.15, 48, endpoint=False), np.sin(np.linspace(0.15, np.pi / 2, 72))]
)
FIRST_RADII = RADII[[0, 24, 43, 54, 64, 76, 88, 102, -1]]


@dataclass(frozen=True)
class Problem:
    pi: tuple[Fraction, ...]
    d: int
    chain: list[tuple[int, int]]  # potential k + 1 joins these two; potential 0 is one branch
    domains: list[Interval]
    laws: list[Law]  # the edge inequality must hold for each
    gap: Fraction  # 1 - d lambda^2


@dataclass(frozen=True)
class Fit:
    """The best margin on the samples, the sample that limits it most, and the unknown parts."""

    margin: float
    worst: str
    functions: Sequence[list[list[Fraction]]] = ()  # all psi, all g and all h, given a margin


class Unknown:
    """A polynomial on a domain: a few low powers, and a Chebyshev series times the next power."""

    def __init__(self, domain: Interval, low: dict[int, float], order: int, degree: int) -> None:
        self.domain = a, b = float(domain[0]), float(domain[1])
        self.low, self.order, self.degree = low, order, degree
        self.scale = 1 / (1 + a * a + b * b)
        self.columns = np.arange(len(low) + degree - order + 1)

    def basis(self, u: np.ndarray) -> np.ndarray:
        a, b = self.domain
        series = chebvander((2 * u - a - b) / (b - a), self.degree - self.order)
        low = [scale * u**power for power, scale in self.low.items()]
        return np.column_stack([*low, series * (self.scale * u**self.order)[:, None]])

    def polynomial(self, solution: np.ndarray) -> Polynomial:
        low, high = np.split(solution[self.columns], [len(self.low)])
        series = Chebyshev(self.scale * high, self.domain).convert(kind=Polynomial).coef
        coefficients = np.zeros(self.degree + 1)
        coefficients[list(self.low)] = low * list(self.low.values())
        coefficients[self.order : self.order + len(series)] = series
        return Polynomial(coefficients)


@dataclass
class Inequality:
    """constant + the sum of factor * unknown(argument) >= margin * weight, on a grid of points.

    Only the `active` points are rows of the programme.
    """

    name: str
    points: dict[str, np.ndarray]
    active: np.ndarray
    weight: np.ndarray
    constant: np.ndarray
    terms: list[tuple[np.ndarray | float, Unknown, np.ndarray]]

    def sampled(self, values: np.ndarray | float) -> np.ndarray:
        return np.broadcast_to(values, self.active.shape)[self.active]

    def rows(self, width: int) -> sparse.csr_array:
        rows = np.zeros((self.active.sum(), width))
        for factor, unknown, argument in self.terms:
            scale = self.sampled(factor) / self.sampled(self.weight)
            rows[:, unknown.columns] += scale[:, None] * unknown.basis(self.sampled(argument))
        return sparse.csr_array(rows)

    def constants(self) -> np.ndarray:
        return self.sampled(self.constant) / self.sampled(self.weight)

    def tighten(self, solution: np.ndarray, wanted: float) -> bool:
        """Add the local minima that fall short. Says whether there were any."""
        value = sum(factor * f.polynomial(solution)(at) for factor, f, at in self.terms)
        slack = (self.constant + value) / self.weight
        short = (slack < wanted) & (slack == ndimage.minimum_filter(slack, 3)) & ~self.active
        self.active |= short
        return bool(short.any())

    def places(self) -> Iterator[str]:
        for point in zip(*map(self.sampled, self.points.values()), strict=True):
            where = (f"{name} = {x:.3g}" for name, x in zip(self.points, point, strict=True))
            yield f"{self.name} at {', '.join(where)}"


class Programme:
    """Potentials of one degree. The values in `extra` are sampled wherever they fit."""

    def __init__(self, problem: Problem, degree: int, extra: list[float]) -> None:
        self.problem, self.extra = problem, extra
        self.gap = gap = float(problem.gap) if problem.gap > LEAST_GAP else 0.0
        first, *others = problem.domains
        low = {2: gap, 3: gap**0.5} if gap else {}
        cross = {power - 1: scale for power, scale in low.items()}
        # The u^2 of the first potential fixes the scale of them all.
        self.psi = [Unknown(first, {3: low[3]} if gap else {}, 4, degree)]
        self.psi += [Unknown(domain, low, 4, degree) for domain in others]
        self.g = [Unknown(problem.domains[j], cross, 3, degree) for _, j in problem.chain]
        self.h = [Unknown(problem.domains[i], cross, 3, degree) for i, _ in problem.chain]
        self.width = 0
        for unknown in (*self.psi, *self.g, *self.h):
            unknown.columns += self.width
            self.width += len(unknown.columns)
        self.inequalities = [*map(self.edge, problem.laws), *map(self.product, range(len(others)))]

    def axis(self, potential: int) -> tuple[np.ndarray, np.ndarray]:
        """Points of a domain, and a mask of those to start from."""
        ends = low, high = [float(end) for end in self.problem.domains[potential]]
        extra = [u or CENTRE for u in self.extra if low <= u <= high]
        first = np.concatenate([[CENTRE, *extra], *np.outer(ends, FIRST_RADII)])
        points = np.union1d(first, np.outer(ends, RADII))
        return points, np.isin(points, first)

    def weight(self, u: np.ndarray) -> np.ndarray:
        return self.gap * u**2 + u**4 / (1 + u**2)

    def edge(self, law: Law) -> Inequality:
        u, first = self.axis(-1)
        d, psi = self.problem.d, self.psi
        after = [(-d * float(chance), psi[0], float(lam) * u) for chance, lam in law]
        terms: list = [(1.0, psi[-1], u), *after]
        return Inequality("the edge", {"u": u}, first, self.weight(u), self.gap * u**2, terms)

    def product(self, k: int) -> Inequality:
        i, j = self.problem.chain[k]
        (us, first_u), (v, first_v) = self.axis(i), self.axis(j)
        u = us[:, None]
        pi0, pi1 = map(float, self.problem.pi)
        skew, variance = pi0 - pi1, pi0 * pi1
        m = np.maximum(1 + variance * u * v, 1e-12)  # where m = 0, any point of the domain will do
        top = np.clip(u + v + skew * u * v, -m / pi0, m / pi1)
        # What the leading parts leave, in a form with no cancellation near the centre.
        constant = variance * u * v * top**2 / m - (skew * u * v) ** 2
        terms: list = [(1.0, self.psi[i], u), (1.0, self.psi[j], v), (-m, self.psi[k + 1], top / m)]
        terms += [(u, self.g[k], v), (v, self.h[k], u)]
        weight, first = self.weight(u) + self.weight(v), np.outer(first_u, first_v)
        return Inequality(f"product {k + 1}", {"u": u, "v": v}, first, weight, constant, terms)

    def solve(self, search: Search) -> Fit:
        """Add samples until a good part of the best margin holds on the whole grid."""
        for _ in range(ROUNDS):
            rows = sparse.vstack([i.rows(self.width) for i in self.inequalities])
            search.spend(ENTRY_SECONDS * rows.nnz)
            constants = np.concatenate([i.constants() for i in self.inequalities])
            box = [(-LARGEST_COEFFICIENT, LARGEST_COEFFICIENT)] * self.width
            best = optimize.linprog(
                [0] * self.width + [-1],
                sparse.hstack([-rows, np.ones((len(constants), 1))]),
                constants,
                bounds=[*box, (None, AMPLE_MARGIN)],
                options=SOLVER,
            )
            if not best.success:
                return Fit(-np.inf, "the solver")
            places = [place for i in self.inequalities for place in i.places()]
            margin, worst = best.x[-1], places[best.ineqlin.marginals.argmin()]
            if margin < LEAST_MARGIN:
                return Fit(margin, worst)
            # The optimum swings wildly between samples. The smallest solution with half its
            # margin is smooth, so the samples speak for it and few cuts confirm it.
            small = optimize.linprog(
                np.ones(2 * self.width),
                sparse.hstack([-rows, rows]),
                constants - margin / 2,
                options=SOLVER,
            )
            solution = np.subtract(*np.split(small.x, 2)) if small.success else best.x[:-1]
            if not sum(i.tighten(solution, margin / 4) for i in self.inequalities):
                break
        functions = [
            [self.rounded(f.polynomial(solution), margin, shift) for f in unknowns]
            for unknowns, shift in ((self.psi, 0), (self.g, 1), (self.h, 1))
        ]
        return Fit(margin, worst, functions)

    def rounded(self, polynomial: Polynomial, margin: float, shift: int) -> list[Fraction]:
        """Decimals as short as the margin allows, once they are multiplied by u^shift."""
        u = np.concatenate([self.axis(0)[0], self.axis(-1)[0]])
        decimals = []
        for power, value in enumerate(polynomial.coef.astype(float).tolist(), shift):
            tolerance = 1e-3 * margin * np.min(self.weight(u) / abs(u) ** power)
            grain = Fraction(10) ** int(np.floor(np.log10(tolerance)))
            decimals.append(round(Fraction(value) / grain) * grain)
        return decimals
