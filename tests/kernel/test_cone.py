"""What the kernel asks of a cone, where no file could get past the reader."""

from editing import fixture
from plain import (
    proved,
    rejected,
)

ISING = fixture("cone-ising.yaml")


def test_a_power_of_a_moment_is_not_negative():
    with rejected("a power is negative"):
        proved(ISING, H=[[1, 1], [1, -1]])
    with rejected("a power is negative"):
        proved(ISING, q=3, H=[[1, 2, -1]], **{"lambda": [0, 1]})


def test_one_state_has_no_cone():
    with rejected("at least 2 states"):
        proved(ISING, q=1)
