"""Runs on a user's own skeletons, and their certificates."""

from fractions import Fraction
from itertools import combinations_with_replacement, product

import oracle
import pytest

from checker.verdict import check
from verified import BadInput, NoProof, Search, load_model
from verified.core.errors import OutOfTime
from verified.paper import Run, Skeleton, Survey, orbits, residual


def potts(lam, degree, q=3):
    return {"family": "potts", "q": q, "lambda": lam, "degree": degree}


def graded(*ratios, q=3):
    return Skeleton(orbits((100, *rest) for rest in combinations_with_replacement(ratios, q - 1)))


def around(given, *shares):
    """Points on the way from pi to each corner."""
    pi = load_model(given).level.pi
    ends = product(shares, range(len(pi)))
    return Skeleton([(1 - t) * p + t * (a == b) for b, p in enumerate(pi)] for t, a in ends)


def matrix(rows, degree):
    normalised = [[Fraction(x, sum(row)) for x in row] for row in rows]
    return {"family": "matrix", "matrix": normalised, "degree": degree}


SMALL = graded(100, 50)
LOPSIDED = matrix([[4, 3, 2, 1], [2, 4, 1, 3], [1, 2, 5, 2], [3, 2, 2, 3]], 2)
MODELS = {
    "potts": potts(0.4, 2),
    "colouring": {"family": "colouring", "q": 4, "degree": {1: 0.5, 2: 0.5}},
    "lopsided": LOPSIDED,
    "zeros": {"family": "hard-core", "w": "1/2", "degree": {0: 0.2, 1: 0.3, 2: 0.5}},
    "one-swap": {"family": "f81", "pi": [0.25, 0.5, 0.25], "lambda": 0.3, "degree": 2},
    "random-channel": {"family": "spin-glass", "lambda": 0.5, "ferromagnetic": 0.3, "degree": 2},
}


@pytest.mark.parametrize("name, measure", list(zip(MODELS, [*oracle.MEASURES] * 2, strict=True)))
def test_a_bound_holds_by_brute_force(name, measure):
    given = MODELS[name]
    level = load_model(given).level
    channels = [(factor.probability, factor.matrix) for factor in level.factors]
    atoms = oracle.experiment(channels, dict(level.degree.law), 2)
    run = Run(given, [around(given, 0), around(given, 0, Fraction(1, 4))])
    assert run.survey().mean == level.pi
    for other, exact in oracle.MEASURES.items():
        assert run.bound(other) >= exact(atoms, level.pi)
    certificate = run.certificate("bound", measure)
    assert certificate.lower <= oracle.MEASURES[measure](atoms, level.pi) <= certificate.upper
    assert run.bound(measure) <= certificate.upper <= run.bound(measure) * Fraction(10001, 10000)


@pytest.mark.parametrize("name", MODELS)
def test_a_base_set_that_holds_the_residual_distribution_loses_only_rounding(name):
    given = MODELS[name]
    exact = residual(given, 1)
    survey = Run(given, Skeleton(exact), depth=1).survey()
    assert all(abs(survey[point] - mass) < 1e-9 for point, mass in exact.items())


@pytest.mark.parametrize("name", MODELS)
def test_a_run_proves_non_reconstruction(name, tmp_path):
    given = MODELS[name]
    coarse, fine = (
        around(given, 0, Fraction(1, 2)),
        around(given, 0, Fraction(1, 8), Fraction(1, 2)),
    )
    certificate = Run(given, [(coarse, 2), fine, coarse, fine], depth=9).certificate()
    certificate.save(tmp_path / "run.yaml")
    data = (tmp_path / "run.yaml").read_bytes()
    verdict = check(data)
    assert (verdict.status, verdict.claim) == ("verified", "non-reconstruction")
    assert "n >= 9" in verdict.theorem.sentence and b"ratio:" not in data


def test_the_users_own_weights_are_the_ones_used():
    """These weights have no symmetry: the first state never uses the centre."""

    def weights(eta):
        least = 0 if eta[0] > eta[1] else min(eta)
        return [*(x - least for x in eta), 3 * least]

    base = [(1, 0, 0), (0, 1, 0), (0, 0, 1), ["1/3"] * 3]
    skeleton, given = Skeleton(base, weights), potts(0.3, 2)
    run, exact = Run(given, skeleton, depth=1), Survey(residual(given, 1), skeleton)
    assert all(abs(run.survey()[point] - mass) < 1e-9 for point, mass in exact.items())
    assert run.certificate("bound").upper > Run(given, Skeleton(base), depth=1).bound() + 0.1


def test_a_base_set_with_less_symmetry_than_the_model_is_kept_as_it_is():
    base = {*SMALL.base, (Fraction(3, 5), Fraction(3, 10), Fraction(1, 10))}
    run = Run(potts(0.5, 2), Skeleton(sorted(base)), depth=3)
    assert {point for point in run.survey() if max(point) < 1} == base
    assert run.certificate("bound").upper >= run.bound()


@pytest.mark.parametrize("degree", [0, 1, 1000, {0: 0.1, 5: 0.4, 21: 0.5}, {"poisson": 2}], ids=str)
def test_any_degree(degree):
    skeleton = Skeleton(orbits([(1, 1), (1000, 999), (100, 99), (10, 9), (2, 1)]))
    assert Run(potts(0.01, degree, q=2), skeleton, depth=6).certificate().claim


def test_a_failure_says_how_far_the_run_got():
    with pytest.raises(NoProof, match=r"at depth 3 chi-square is at most 1\.\d+, and the proof"):
        Run(potts(0.69, 2), graded(100, 50, 20), depth=3).certificate()
    with pytest.raises(NoProof, match="no survey can close"):
        Run(potts(0.75, 2), SMALL, depth=3).certificate()
    with pytest.raises(OutOfTime):
        Run(potts(0.5, 2), SMALL, depth=3, search=Search(time_limit=0))


@pytest.mark.parametrize(
    "attempt, reason",
    [
        (lambda: Run(potts(0.5, 2), SMALL), "needs a depth"),
        (lambda: Run(potts(0.5, 2), SMALL.base, 2), "takes a Skeleton"),
        (lambda: Run(potts(0.5, 2), []), "levels listed"),
        (lambda: Run(potts(0.5, 2), [(SMALL, 0)]), "count of levels"),
        (lambda: Run(potts(0.5, 2), [(SMALL, 3)], 2), "the depth is 2"),
        (lambda: Run(potts(0.5, 2), SMALL, 10**9), "the depth"),
        (lambda: Run(potts(0.5, 2, q=4), SMALL, 2), "on 4 states"),
        (lambda: Run(potts(0.5, 2), Skeleton([(0.333, 0.333, 0.333)]), 2), "write 1/3"),
        (lambda: Run(potts(0.5, 2), graded(*range(80, 100)), 2), "limit of 1000"),
        (lambda: Run(potts(0.5, 2), Skeleton(SMALL.base, cost=max), 2), "outside the convex hull"),
        (lambda: Run(potts(0.5, 2), SMALL, 1).survey(2), "the depth"),
        (lambda: Run(potts(0.5, 2), SMALL, 1).bound("entropy"), "unknown measure"),
        (lambda: Run(potts(0.5, 2), SMALL, 1).certificate("reconstruction"), "unknown claim"),
        (lambda: Run(potts("0.1" + "1" * 60, 2), SMALL, 9).certificate(), "shorter fractions"),
        (lambda: orbits([(0, 0)]), "not all 0"),
    ],
)
def test_bad_input_is_named(attempt, reason):
    with pytest.raises(BadInput, match=reason):
        attempt()


ROUGH = graded(100, 62, 30, 6)
FINE = graded(100, 80, 62, 45, 30, 16, 6)
theorem_12 = pytest.mark.parametrize(
    "given, skeletons, published",
    [
        (potts(0.69, 2), [(ROUGH, 8), (graded(100, 82, 66, 50, 36, 23, 12, 4), 35)], 0.02939),
        (potts(0.555, 3), [(ROUGH, 5), (FINE, 20)], 0.04457),
        (potts(0.61, {2: 0.5, 3: 0.5}), [(ROUGH, 5), (FINE, 24)], 0.04057),
        (
            potts(-0.5, 3),
            [
                (graded(100, 62, 30, 0), 6),
                (graded(100, 85, 70, 55, 40, 25, 10, 0), 12),
                (graded(100, 97, 93, 87, 77, 60, 35, 0), 28),
            ],
            0.00038,
        ),
    ],
    ids=["d2", "d3", "d2-d3", "colouring"],
)


@theorem_12
def test_theorem_12_bounds_are_reached_on_skeletons_of_the_papers_size(given, skeletons, published):
    assert 100 <= len(skeletons[-1][0]) <= 200
    assert Run(given, skeletons).bound() / 3 <= published


@pytest.mark.slow
@theorem_12
def test_theorem_12(given, skeletons, published):
    """Colourings are inside the basin long before they reach the published bound."""
    certificate = Run(given, skeletons[:2]).certificate()
    assert certificate.theorem.startswith("Non-reconstruction holds")
