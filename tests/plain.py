"""Plain data for the kernel, for tests that drive it with no front end."""

from fractions import Fraction
from unittest.mock import patch

import oracle
import pytest
from flint import fmpq_mat
from writing import bound, flint, lossless, unmerged

from checker.kernel import Rejected, Theorem, prove
from checker.kernel.model import Degree, model_of
from checker.kernel.skeleton import ZERO, Experiment, Skeleton
from checker.verdict import case_of

TINY, ROUNDING = Fraction(1, 10**20), Fraction(1, 2**42)


def rejected(reason):
    return pytest.raises(Rejected, match=reason)


def proved(text, **changes):
    """The kernel's theorem for a certificate's data, with some of its keys replaced."""
    case = case_of(text.encode())[1]
    return prove(case.method, case.data | changes)


def data_of(text):
    """What the front end hands to the kernel, to be spoilt in a way that no file could be."""
    return case_of(text.encode())[1].data


def law(degree):
    """From a degree, {degree: chance} or {"poisson": mean}."""
    chances = degree if isinstance(degree, dict) else {degree: 1}
    if "poisson" in chances:
        return flint(chances["poisson"])
    return flint([chances.get(k, 0) for k in range(max(chances) + 1)])


def degree_of(degree):
    return Degree(law(degree))


def edges(channels, degree, pi=None, family="matrix"):
    """A model from pairs (chance, matrix). The prior is uniform unless it is given."""
    q = len(channels[0][1])
    data = {"channels": flint(channels), "pi": flint(pi or [Fraction(1, q)] * q)}
    return data | {"family": family, "degree": law(degree), "side": None, "leaves": None}


def f81(pi, lam, degree, family="f81"):
    pi, lam = list(map(Fraction, pi)), Fraction(lam)
    rows = [[lam * (a == b) + (1 - lam) * p for b, p in enumerate(pi)] for a in range(len(pi))]
    return edges([(1, rows)], degree, pi, family)


def potts_model(q, lam, degree):
    return edges([(1, oracle.potts(q, Fraction(lam)))], degree, family="potts")


def field(states, *levels):
    """Each level, from the root, is a degree and a list of (chance, children, potential)."""
    layers = [(law(d), [(flint(p), k, flint(m)) for p, k, m in factors]) for d, factors in levels]
    data = {"family": "field", "levels": layers, "leaf states": states}
    return data | {"side": None, "leaves": None}


def hypertree(factors, degree):
    return field(len(factors[0][2]), (degree, [factor[:3] for factor in factors]))


def level_of(data):
    return model_of(data).levels[0]


def matrix(rows):
    return fmpq_mat(flint(rows))


def listing(*rows, ratio=None):
    """A skeleton's data, from rows such as '1 1/2', or '0 1 -' with a ratio."""
    if ratio is None:
        return {"ratio": None, "points": [flint(row.split()) for row in rows]}
    points = [[ZERO if e == "-" else int(e) for e in row.split()] for row in rows]
    return {"ratio": flint(ratio), "points": points}


def skeleton(*rows, group=(), ratio=None):
    return Skeleton(listing(*rows, ratio=ratio), list(group) or trivial(len(rows[0].split())))


def trivial(q):
    return [tuple(range(q))]


def experiment(atoms, group=()):
    whole, denominator = matrix(atoms).numer_denom()
    return Experiment(whole.tolist(), denominator, list(group) or trivial(len(atoms[0])))


def every_atom(found):
    """The atoms of an experiment with all their images, in Fractions."""
    rows, denominator, group = found
    scale = int(denominator) * len(group)
    return [[Fraction(int(w[a]), scale) for a in g] for w in rows for g in group]


def ends(text):
    """The atoms from which a bound's two ends are measured: the survey's, then the merges'."""
    case, found = case_of(text.encode())[1], []

    def record(data, program, below, *_):
        found.extend([program.run()[0].experiment(), below])
        return Theorem("bound", "", {})

    with patch(f"checker.kernel.{case.method}.bounds", record):
        prove(case.method, case.data)
    return list(map(every_atom, found))


def encloses(model, levels, group, truth, pi):
    """A survey and merges that give up nothing reach these atoms, each from its own side."""
    side, leaves = model.get("side"), model.get("leaves")
    survey = lossless(levels, group, side, leaves)
    merges = unmerged(levels, group, len(leaves[0]) if leaves else len(pi), side)
    above, below = map(
        oracle.joined, ends(bound(model, survey, len(levels), "guess", 1, 0, merges))
    )
    assert [sum(column) for column in oracle.columns(above)] == [1] * len(pi)
    assert all(0 <= 1 - sum(column) < ROUNDING for column in oracle.columns(below))
    for measure in oracle.MEASURES.values():
        assert 0 <= measure(above, pi) - measure(truth, pi) < ROUNDING
        assert abs(measure(below, pi) - measure(truth, pi)) < ROUNDING
