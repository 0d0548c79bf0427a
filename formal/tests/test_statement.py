"""Lean's chi-square, evaluated exactly, against the reference values."""

import csv
import re
from fractions import Fraction
from pathlib import Path

import pytest
from flint import fmpq

from checker.reader import read
from formal.exporter.model import read_model
from formal.exporter.running import run
from formal.exporter.writing import written

REFERENCE = Path(__file__).parents[2] / "tests" / "survey" / "chi-square.csv"
CASES = list(csv.DictReader(REFERENCE.read_text().splitlines()))
# The definition visits each observation, so it is run only where they are few.
MOST_OBSERVATIONS = 10_000


def model_of(case):
    exact = re.sub(r"\d\.\d+", lambda decimal: str(Fraction(decimal[0])), case["model"])
    return read_model(read(f"{exact}\n...\n".encode()))


def observations(case):
    model = model_of(case)
    count = len(model.prior)
    for _ in range(int(case["depth"])):
        count = sum(count**k for k in model.law)
    return count


RUNS = [("chi-square", case) for case in CASES] + [
    ("chi-square-by-definition", case) for case in CASES if observations(case) <= MOST_OBSERVATIONS
]


@pytest.mark.parametrize(("command", "case"), RUNS, ids=str)
def test_chi_square_has_the_reference_value(command, case):
    found = fmpq(run(command, written((model_of(case).fields, case["depth"]))).text)
    expected = case["chi_square"]
    tolerance = 0 if "/" in expected else fmpq(1, 10**12)
    assert abs(found - fmpq(*Fraction(expected).as_integer_ratio())) <= tolerance
