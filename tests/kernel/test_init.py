from fractions import Fraction

import pytest
from flint import fmpq
from hypothesis import given
from hypothesis import strategies as st
from writing import flint

from checker.kernel import decimal


@pytest.mark.parametrize(
    ("number", "down", "up"),
    [
        ("0", "0", "0"),
        ("100", "100", "100"),
        ("1/8", "0.125", "0.125"),
        ("1/3", "0.333333", "0.333334"),
        ("-1/3", "-0.333334", "-0.333333"),
        ("100/3", "33.333333", "33.333334"),
        ("1/300", "0.00333333", "0.00333334"),
        ("1/300000000", "0.00000000333333", "0.00000000333334"),
        ("1/3000000000", "3.33333e-10", "3.33334e-10"),
        ("-1/3000000000", "-3.33334e-10", "-3.33333e-10"),
    ],
)
def test_decimals(number, down, up):
    assert (decimal(fmpq(number), False), decimal(fmpq(number), True)) == (down, up)


@given(st.fractions(), st.integers(-40, 40))
def test_rounding_keeps_an_inequality_true(number, exponent):
    number *= Fraction(10) ** exponent
    down, up = (Fraction(decimal(flint(number), up)) for up in (False, True))
    assert down <= number <= up <= down + abs(number) / 10**5
