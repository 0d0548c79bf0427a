"""Counts the kernel's lines behind each verdict. Run it to print them: python tests/budgets.py

A verdict's lines are those of the kernel's files that a fresh process loads to reach it.
"""

import ast
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KERNEL = ROOT / "checker" / "kernel"
ACCEPTED = "tests/certificates/accepted"
THEOREM_12 = "certificates/potts_d3.yaml"
# One certificate for each path through the rules of release 1.0.0.
FIRST_RULES = [
    THEOREM_12,
    f"{ACCEPTED}/poisson-by-the-channel-rule.yaml",
    f"{ACCEPTED}/bound-potts.yaml",
    f"{ACCEPTED}/bound-field.yaml",
    "certificates/binary-pi0.1-d2-0.70065.yaml",
    f"{ACCEPTED}/moments.yaml",
    f"{ACCEPTED}/kesten-stigum.yaml",
    f"{ACCEPTED}/cone.yaml",
    "certificates/binary-pi0.3-d2-sharp.yaml",
    f"{ACCEPTED}/spins.yaml",
]
BUDGETS = {"Theorem 12": 500, "the rules of release 1.0.0": 1100, "the whole kernel": 1400}
LOADED = """
import json, sys
from checker.verdict import check
status = check(open(sys.argv[1], "rb").read()).status
print(json.dumps([status, [m.__file__ for n, m in sys.modules.items() if "checker.kernel" in n]]))
"""


def lines(source):
    """Those that are not blank, a comment or a docstring."""
    strings = [
        range(node.lineno, node.end_lineno + 1)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ]
    return sum(
        line.strip()[:1] not in ("", "#") and not any(number in span for span in strings)
        for number, line in enumerate(source.splitlines(), 1)
    )


def total(files):
    return sum(lines(path.read_text()) for path in files)


def behind(certificate):
    output = subprocess.check_output([sys.executable, "-c", LOADED, certificate], cwd=ROOT)
    status, files = json.loads(output)
    assert status == "verified", certificate
    return set(map(Path, files))


def counts(loaded):
    first = set().union(*(loaded[name] for name in FIRST_RULES))
    sets = loaded[THEOREM_12], first, KERNEL.glob("*.py")
    return dict(zip(BUDGETS, map(total, sets), strict=True))


if __name__ == "__main__":
    names = [*FIRST_RULES, *(f"{ACCEPTED}/{p.name}" for p in sorted((ROOT / ACCEPTED).glob("*")))]
    loaded = {name: behind(name) for name in dict.fromkeys(names)}
    for name, files in loaded.items():
        print(f"{total(files):5} {Path(name).name}: {' '.join(sorted(f.stem for f in files))}")
    found = counts(loaded)
    for what, count in found.items():
        print(f"{count:5} {what}, of a budget of {BUDGETS[what]}")
    sys.exit(any(count > BUDGETS[what] for what, count in found.items()))
