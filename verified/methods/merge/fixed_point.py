"""From an experiment that has nearly stopped changing to one that a level merges back exactly."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from math import lcm, prod
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat
from scipy.optimize import NoConvergence, newton_krylov

from verified.core.certificate import Comment, table
from verified.core.search import Search

from .cells import best_row
from .merger import Merger
from .plan import Plan, images
from .tables import Grouping, Merges, row_totals

SETTLING = 6  # levels in which the cells stop moving
# The shares of the experiment that are given up to cover the rounding, tried in turn.
NOISES = (Fraction(1, 2**22), Fraction(1, 2**16), Fraction(1, 2**11))
GRAIN = 2**56  # of the listed atoms
ALIKE = 1e-10  # states whose chances differ by less than this in all are told apart by nothing
SECONDS_A_SOURCE = 4e-8
ERROR = 1e-14  # how far floats may be from the exact level, as a share of the atom


def noisy(atoms: np.ndarray, noise: float) -> np.ndarray:
    """Give up a share `noise`: half of it blurs the atoms, and half is the spare atom, put last."""
    flat = np.ones(atoms.shape[1]) * noise / 2
    return np.vstack([(1 - noise) * atoms + flat / len(atoms), flat])


def close(merger: Merger, atoms: np.ndarray) -> tuple[dict[str, Any], np.ndarray] | None:
    """The `fixed-point` section and its atoms, if frozen merges have one near `atoms`."""
    frozen = _freeze(merger, atoms)
    if frozen is None:
        return None
    merges, start = frozen
    plan = merger.plan
    for noise in NOISES:
        solved = _solve(merges, start, float(noise), merger.search)
        if solved is None or plan.chi_square(solved) < plan.chi_square(atoms) / 4:
            return None
        span = _span(plan, images(solved, plan.group))
        listed = noisy(solved, float(noise))
        above = merges.apply(listed)
        reserve, inverse = _reserve(images(above, plan.group), plan.group, span.nrows())
        if inverse is None:
            return None
        # Each atom draws about noise / 2 / count of each reserve atom; errors must be smaller.
        errors = np.abs((solved - above) @ inverse) + (ERROR * above + 1 / GRAIN) @ np.abs(inverse)
        if errors.max() < float(noise) / 2 / len(solved):
            return {
                "experiment": _exact(listed[:-1], span),
                "note": Comment("Each row of a table: a number of labels, an atom, a permutation."),
                "level": merges.stated(),
                "kept": 1 - noise,
                "reserve": reserve.stated(),
            }, listed
    return None


def _freeze(merger: Merger, atoms: np.ndarray) -> tuple[Merges, np.ndarray] | None:
    """Merges that give back as many atoms as they take, and those atoms."""
    merger.settle = True
    try:
        for attempt in range(3 * SETTLING):
            count = len(atoms)
            atoms, merges = merger.ascend(noisy(atoms, float(NOISES[0])))
            if attempt >= SETTLING and len(atoms) == count:
                return merges, atoms
        return None
    finally:
        merger.settle = False


def _solve(merges: Merges, start: np.ndarray, noise: float, search: Search) -> np.ndarray | None:
    """Newton's method, since with the merges frozen the fixed point is often unstable."""
    plan = merges.plan
    scale = np.sqrt(start @ plan.pi + 1e-12)[:, None]

    def change(scaled: np.ndarray) -> np.ndarray:
        search.spend(
            SECONDS_A_SOURCE * (merges.sources * start.shape[1] + 2000 * len(merges.groupings))
        )
        return merges.apply(noisy(plan.normalised(scaled * scale), noise)) / scale - scaled

    with np.errstate(all="ignore"):
        try:
            found = newton_krylov(
                change, start / scale, f_tol=3e-14, maxiter=16, inner_maxiter=40, rdiff=1e-7
            )
        except (NoConvergence, ValueError, OverflowError):
            return None
    atoms = plan.normalised(found * scale)
    return np.maximum(atoms, 0) if atoms.min() > -1e-13 else None


def _span(plan: Plan, atoms: np.ndarray) -> fmpq_mat:
    """A reduced echelon basis of the subspace in which one level above `atoms` lies.

    It is proper if the channel is singular, or if only a lumping of the states is remembered.
    """

    def reduced(rows: Iterable[Iterable[Any]]) -> list[list[fmpq]]:
        exact = [[fmpq(x.numerator, x.denominator) for x in row] for row in rows]
        matrix, rank = fmpq_mat(exact).rref()
        return matrix.tolist()[:rank]

    def times(first: list[list[fmpq]], second: list[list[fmpq]]) -> list[list[fmpq]]:
        return reduced(map(prod, zip(u, v, strict=True)) for u in first for v in second)

    lumps = np.unique([np.abs(atoms.T - column).sum(axis=1) < ALIKE for column in atoms.T], axis=0)
    branch = reduced(
        column
        for f in plan.level.factors
        for column in reduce(np.kron, [lumps.astype(object) * 1] * f.children)
        @ np.array(f.matrix).T
    )
    degree = max(k for k, p in plan.chances.items() if p)
    basis = reduce(times, [branch] * min(degree, len(plan.pi)))
    if plan.exact_side:
        basis = times(basis, reduced(zip(*plan.exact_side, strict=True)))
    return fmpq_mat(basis)


def _exact(atoms: np.ndarray, span: fmpq_mat) -> dict[str, Any]:
    """Short atoms that lie exactly in the span."""
    pivots = [next(a for a, x in enumerate(row) if x) for row in span.tolist()]
    rounded = fmpq_mat(np.rint(atoms[:, pivots] * GRAIN).astype(int).tolist())
    scale = lcm(*(int(x.q) for x in span.entries()))
    rows = (" ".join(map(str, row)) for row in (rounded * span * scale).tolist())
    return {"denominator": GRAIN * scale, **table(rows)}


def _reserve(atoms: np.ndarray, group: np.ndarray, rank: int) -> tuple[Grouping, np.ndarray | None]:
    """A merge onto `rank` atoms that are far from dependent, and their pseudo-inverse if any."""
    mass = np.maximum(atoms.sum(axis=1, keepdims=True), 1e-300)
    centred = atoms - mass / atoms.shape[1]
    whitened = np.linalg.svd(centred / np.sqrt(mass), full_matrices=False)[0][:, : rank - 1]
    rng, best, least = np.random.default_rng(0), np.zeros(len(atoms), int), 0.0
    for _ in range(20 * rank):
        directions = np.linalg.qr(rng.standard_normal((rank, rank)))[0][:, : whitened.shape[1]]
        target = best_row(whitened, directions - directions.mean(axis=0))
        values = np.linalg.svd(row_totals(target, atoms), compute_uv=False)
        if len(values) == rank and values[-1] > least:
            best, least = target, values[-1]
    inverse = np.linalg.pinv(row_totals(best, atoms)) if least > 1e-12 else None
    return Grouping(best, np.zeros(len(atoms), int), group), inverse
