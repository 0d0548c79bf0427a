"""What the checker's source may not contain."""

import ast
import sys
from pathlib import Path

import pytest

import checker

SOURCES = sorted(Path(checker.__file__).parent.rglob("*.py"))
EXACT_FLINT = ("fmpz", "fmpq")
EXACT_MATH = {"comb", "factorial", "gcd", "isqrt", "lcm", "prod"}
INEXACT = {"cmath", "decimal", "random", "statistics", "time", "float", "complex", "round"}


def faults(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Assert() | ast.Constant(value=float() | complex()):
                yield ast.unparse(node)
            case ast.Name(id=name) if name in INEXACT - {"decimal"} | {"eval", "exec", "__debug__"}:
                yield name
            case ast.Import(names=names):
                allowed = sys.stdlib_module_names - INEXACT - {"math"} | {"yaml", "flint"}
                yield from (alias.name for alias in names if alias.name not in allowed)
            case ast.ImportFrom(module="flint", names=names):
                yield from (alias.name for alias in names if not alias.name.startswith(EXACT_FLINT))
            case ast.ImportFrom(module="math", names=names):
                yield from (alias.name for alias in names if alias.name not in EXACT_MATH)
            case ast.ImportFrom(module=module, level=0):
                if module.split(".")[0] not in sys.stdlib_module_names - INEXACT:
                    yield module


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_no_float_assert_or_foreign_import(path):
    assert list(faults(path.read_text())) == []


@pytest.mark.parametrize(
    "source",
    [
        "assert x",
        "x = 0.5",
        "float(x)",
        "import numpy",
        "import math",
        "from math import sqrt",
        "from flint import arb",
        "from verified.model import load_model",
    ],
)
def test_the_search_finds_each_fault(source):
    assert list(faults(source))
