"""Small files that would take long or fill the memory are refused, each by its own estimate."""

from fractions import Fraction

import pytest
from editing import accepted, changed, fails, fixture
from samples import HALF
from writing import field_of, points, table

from checker.formats import merge, model, moments, survey
from checker.limits import limit

LONG, LONGER = Fraction(1, 2**128), Fraction(10**98 + 7, 2 * 10**98 + 3)
MOMENTS, MAJORITY = fixture("moments-with-means.yaml"), fixture("merge-majority.yaml")
MANY = {"family": "potts", "q": 64, "lambda": LONGER, "degree": 5}


def identity(size):
    return [[int(a == b) for b in range(size)] for a in range(size)]


def unlike(count):
    """Fractions whose common denominator is about as long as all of them together."""
    return [Fraction(1, 10**90 + k) for k in range(count)]


@pytest.mark.parametrize(
    ("source", "changes", "reason"),
    [
        (accepted("side"), {"model.side": [["1/65"] * 65] * 2}, "the number of observations"),
        (
            accepted("witness"),
            {"model": MANY, "witness": [unlike(4096)[k::64] for k in range(64)]},
            "the size in bits of a matrix",
        ),
        (
            accepted("witness"),
            {"model": MANY | {"lambda": HALF}, "witness": [unlike(64), unlike(128)[64:]] * 32},
            "the work is past",
        ),
        (
            accepted("hypertree-chain"),
            {"phases.0.edges.0": [{}] * 8},
            "the number of links in a chain",
        ),
        (MOMENTS, {"products": [{}] * 2001}, "the number of products"),
        (MOMENTS, {"uses": [0] * 2001}, "the number of degrees"),
        (MOMENTS, {"means": [[1] * 65] * 2}, "the number of entries of an estimator"),
        (MOMENTS, {"products.0.map.denominator": 10**300 + 1}, "the number is past"),
        (MOMENTS, {"products.0.map.denominator": 2**256}, "a matrix's common denominator"),
        (accepted("binary-cone"), {"epsilon": LONG}, "length in bits"),
        (accepted("binary-cone"), {"priors.0.h.0": LONG}, "length in bits"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_past_a_limit(source, changes, reason):
    fails(changed(source, changes), "unchecked", reason)


def closed(stated, states, children, **keys):
    """A closing rule after a survey that keeps nothing."""
    phase = {"repeat": 1, "edges": ["t"], "steps": {}, "deficit": 1, "bound": 99}
    return changed(
        accepted("form"),
        {
            "model": stated,
            "closing": {"rule": "channel", "s^2": 9, "basin": 100, "C": HALF, **keys},
            "skeletons": {"s": points("1" + " 1" * (states - 1))},
            "tables": {"t": table("s", "s", 0, ",".join("0" * children) + " = 0*0")},
            "phases": [phase],
        },
    )


def test_a_closing_rule():
    form = [[Fraction(1, 2**127 + k) for k in range(64)]] * 64
    fails(closed(MANY | {"lambda": HALF}, 64, 1, form=form), "unchecked", "the work of the closing")
    long = field_of([(1, 7, [unlike(128), unlike(128)[::-1]])], {1: HALF, 1000: HALF})
    fails(closed(long, 2, 7, epsilon=1), "unchecked", "the length in bits of a power")


@pytest.mark.parametrize(
    ("source", "module", "name", "most", "reason"),
    [
        (fixture("survey-potts.yaml"), survey, "MAX_KEPT_WEIGHTS", 4, "the number of weights"),
        (accepted("form"), model, "MAX_MODEL_WORK", 99, "the work of finding pi"),
        (accepted("merge-chain"), merge, "MAX_MERGE_ENTRIES", 11, "entries in a link's product"),
        (
            fixture("bound-by-moments.yaml"),
            moments,
            "MAX_MOMENT_WORK",
            99,
            "the work of the second",
        ),
        (
            changed(
                MOMENTS, {"products": [{"factors": [1, 1], "map": identity(4)}] * 99, "uses": [0]}
            ),
            moments,
            "MAX_MOMENT_WORK",
            10**5,
            "the work of the second",
        ),
    ],
    ids=range(5),
)
def test_past_a_lowered_limit(monkeypatch, source, module, name, most, reason):
    monkeypatch.setattr(module, name, most)
    fails(source, "unchecked", reason)


MERGE_STEPS = [  # what is made, the entries held, and the products taken
    ("an experiment", 8, 0),
    ("a branch", 4, 8),
    ("a branch", 4, 4),
    ("an experiment", 4, 0),
    ("a product", 2, 4),
    ("an experiment", 4, 0),
    ("a product", 4, 8),
    ("a mixture", 10, 10),
    ("an experiment", 4, 0),
    ("the reserve's weights", 6, 12),
]


@pytest.mark.parametrize("last", range(len(MERGE_STEPS)))
def test_each_step_of_a_merge_is_estimated_and_can_be_refused(monkeypatch, last):
    steps = []

    def afford(held, products, length, what):
        steps.append((what, held, products))
        limit(len(steps), last, what)

    monkeypatch.setattr(merge, "afford", afford)
    fails(MAJORITY, "unchecked", MERGE_STEPS[last][0])
    assert steps == MERGE_STEPS[: last + 1]
