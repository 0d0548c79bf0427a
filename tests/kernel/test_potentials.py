"""What the kernel asks of potentials, where no file could get past the reader."""

import pytest
from editing import fixture
from plain import (
    hypertree,
    proved,
    rejected,
)
from samples import PARITY
from writing import (
    flint,
)

HARD_CORE, SHARP = fixture("potentials-hard-core.yaml"), fixture("potentials-sharp.yaml")


def test_a_factor_with_several_children_is_no_edge():
    """Its first column alone would make parity look like a weak channel."""
    with rejected("potentials need edges with one child"):
        proved(HARD_CORE, model=hypertree([(1, 2, PARITY)], 4))


@pytest.mark.parametrize("pi", ["3/10 3/10", "3/10 7/10 0", "0 1", "3/10 3/10 2/5", "-1 2"])
def test_the_prior_is_a_positive_law_on_two_states(pi):
    with rejected("a positive law on 2 states"):
        proved(SHARP, pi=flint(pi.split()))
