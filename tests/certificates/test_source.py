"""What the checker's source may not contain."""

import ast
import re
import sys
from pathlib import Path

import pytest

import checker

SOURCES = sorted(Path(checker.__file__).parent.rglob("*.py"))
KERNEL = [path for path in SOURCES if path.parent.name == "kernel"]
STANDARD = "bisect collections functools importlib itertools math operator re typing"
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


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.stem}")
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


def nodes(paths):
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]


def names(paths):
    found = nodes(paths)
    return {node.id for node in found if isinstance(node, ast.Name)} | {
        node.attr for node in found if isinstance(node, ast.Attribute)
    }


def test_the_kernel_imports_only_flint_itself_and_a_few_standard_modules():
    found = nodes(KERNEL)
    imports = [node for node in found if isinstance(node, ast.ImportFrom)]
    modules = [alias.name for node in found if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in imports if not node.level]
    assert {module.split(".")[0] for module in modules} <= {"flint", *STANDARD.split()}
    assert {node.level for node in imports} == {0, 1}


def makers(paths):
    calls = (ast.unparse(node.func) for node in nodes(paths) if isinstance(node, ast.Call))
    return [call for call in calls if re.search(r"\bTheorem\b|\btheorem\._replace$", call)]


def test_only_the_kernel_makes_a_theorem():
    assert makers(KERNEL) and not makers(set(SOURCES) - set(KERNEL))


def test_the_kernel_has_no_limit_and_touches_no_file():
    assert not names(KERNEL) & {"limit", "Unchecked", "open", "print", "__import__"}
    assert not [name for name in names(KERNEL) if name.startswith("MAX_")]
    assert {"limit", "MAX_BYTES"} <= names(SOURCES)


def test_no_pattern_is_possessive_or_atomic():
    """Python 3.11.2 matches those wrongly."""
    found = re.compile(r"(?<!\\)[*+?}]\+|\(\?>").search
    assert all(map(found, ["a++", "(?:a)*+", "a?+", "a{1,9}+", "(?>a)"])) and not found(r"\*+")
    constants = [node.value for node in nodes(SOURCES) if isinstance(node, ast.Constant)]
    assert [value for value in constants if isinstance(value, str) and found(value)] == []
