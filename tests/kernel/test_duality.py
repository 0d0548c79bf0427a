"""What the kernel asks of a ground state, where no file could get past the reader."""

from itertools import permutations

import pytest
from editing import accepted
from plain import (
    data_of,
    proved,
    rejected,
)

CUT, SPINS = accepted("cut"), accepted("spins")


@pytest.mark.parametrize("value", [0, -1])
def test_the_units_are_positive(value):
    for changes in ({"scale": value}, {"model": data_of(SPINS)["model"] | {"denominator": value}}):
        with rejected("the scale and the denominator must be positive"):
            proved(SPINS, **changes)


@pytest.mark.parametrize("key", ["source", "sink"])
def test_the_ends_of_a_cut_are_nodes(key):
    model = data_of(CUT)["model"]
    for value in (0, model["nodes"] + 1):
        with rejected("the source and the sink must be nodes"):
            proved(CUT, model=model | {key: value})


@pytest.mark.parametrize("text", [CUT, SPINS], ids=["cut", "spins"])
def test_missing_multipliers_count_as_zero_and_drop_no_term(text):
    found = proved(text, multipliers="", unique=False)
    assert found.facts == proved(text, multipliers="0\n" * 99, unique=False).facts
    assert found.claim == "enclosure" and found.facts["upper"] == proved(text).facts["upper"]


def test_a_cut_pays_only_for_the_arcs_that_leave_its_side():
    """The source is the last node and the sink the first. Each pair has an arc of its own size."""
    pairs = list(permutations(range(1, 5), 2))
    arcs = "".join(f"{i} {j} {2**k}\n" for k, (i, j) in enumerate(pairs))
    model = data_of(CUT)["model"] | {"nodes": 4, "source": 4, "sink": 1, "arcs": arcs}
    found = proved(CUT, model=model, state="3\n4\n", multipliers="", unique=False)
    assert found.facts["upper"] == sum(2**k for k, (i, j) in enumerate(pairs) if i > 2 >= j)
