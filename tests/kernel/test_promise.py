"""The kernel's one promise: whatever data it is handed, a theorem that it returns is true.

The data start as those of a real certificate and are then edited at will, with no front end to
refuse them. Brute force, or a model whose side is known, says what must never come out.
"""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import oracle
import pytest
from editing import FIXTURES, ROOT
from flint import fmpq, fmpz
from hypothesis import given
from hypothesis import strategies as st

from checker import kernel
from checker.verdict import case_of

RANDOM = st.integers(0, 2**64).map(Random)
EDITS = 6  # tries for each example
HAIR = Fraction(1, 2**100)
# Small, since the kernel has no limits. A float or a word must never pass for a number.
VALUES = [*range(-2, 5), fmpq(1, 2), fmpq(-1, 2), fmpq(3, 2), None, 0.5, "x", "", [], True]
SLOW = ("cone-potts", "binary-cones-critical")


@cache
def seeds():
    paths = [*FIXTURES.glob("*.yaml"), *(ROOT / "tests/certificates/accepted").glob("*.yaml")]
    cases = {p.stem: case_of(p.read_bytes()) for p in sorted(paths) if p.stem not in SLOW}
    return {
        name: (document["claim"].text(), case.method, thawed(case.data))
        for name, (document, case) in cases.items()
    }


def named(*claims):
    return [name for name, (claim, _, _) in seeds().items() if claim in claims]


def is_potts_survey(name):
    _, method, data = seeds()[name]
    return method == "survey" and data["model"]["family"] == "potts"


def thawed(value):
    if isinstance(value, dict):
        return {key: thawed(item) for key, item in value.items()}
    return list(map(thawed, value)) if isinstance(value, list | tuple) else value


def places(value, fixed):
    for key in value if isinstance(value, dict) else range(len(value)):
        if key not in fixed:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key], fixed)


def edit(data, random, fixed):
    """One change, anywhere but under the fixed keys. Each top-level key is as likely."""
    top = random.choice([key for key in data if key not in fixed])
    below = list(places(data[top], fixed)) if isinstance(data[top], dict | list) else []
    container, key = random.choice([(data, top), *below])
    value, kind = container[key], random.randrange(6)
    if kind == 0:
        container[key] = deepcopy(random.choice(VALUES))
    elif isinstance(value, list):
        start, end = (random.randint(0, len(value)) for _ in range(2))
        container[key] = value[::-1] if kind == 1 else value[:start] + deepcopy(value[end:])
    elif isinstance(value, int | fmpz | fmpq):
        near = [value + 1, value - 1, -value, 2 * value, value - 2]
        container[key] = random.choice(near + [value * fmpq(9, 8)] * isinstance(value, fmpq))
    elif isinstance(value, str) and "\n" in value:
        rows = value.splitlines(keepends=True)
        k, number = random.randrange(len(rows)), str(random.randint(-3, 5))
        rows[k] = random.choice(["", rows[k] * 2, " ".join([*rows[k].split()[:-1], number]) + "\n"])
        container[key] = "".join(rows)
    else:
        alike = [c[k] for c, k in places(data, fixed) if type(c[k]) is type(value)]
        container[key] = deepcopy(random.choice(alike))


def outcome(method, data, random, fixed):
    """The theorem, or the reason why there is none."""
    data = deepcopy(data)
    for _ in range(random.randint(0, 3)):
        edit(data, random, fixed)
    try:
        return kernel.prove(method, data)
    except Exception as error:
        return str(error)


def exact(value):
    return list(map(exact, value)) if isinstance(value, list) else Fraction(str(value))


def test_every_seed_is_proved_as_it_stands():
    for claim, method, data in seeds().values():
        assert kernel.prove(method, deepcopy(data)).claim == claim


def truth(model, depth, measure):
    channels = [(exact(p), exact(matrix)) for p, matrix in model["channels"]]
    law = {k: p for k, p in enumerate(exact(model["degree"])) if p}
    return oracle.MEASURES[measure](oracle.experiment(channels, law, depth), exact(model["pi"]))


@pytest.mark.parametrize("name", ["bound-potts", "bound-ising", "bound-hard-core"])
@pytest.mark.parametrize("side", ["upper", "lower"])
def test_no_bound_that_brute_force_refutes(name, side):
    """One end is false by a hair, and the other asks for nothing."""
    (_, method, data), reasons = seeds()[name], Counter()
    measures = ("chi-square", "total-variation", "guess")
    truths = {measure: truth(data["model"], data["depth"], measure) for measure in measures}

    @given(RANDOM, st.sampled_from(measures))
    def falsify(random, measure):
        false = truths[measure] + (HAIR if side == "lower" else -HAIR)
        claim = {"measure": measure, "upper": 9, "lower": 0, side: fmpq(str(false))}
        for _ in range(EDITS):
            found = outcome(method, data | claim, random, ("model", "depth", *claim))
            assert isinstance(found, str), found.sentence
            reasons[f"the stated {side} bound" in found] += 1

    falsify()
    assert reasons[True], "no edit reached the last comparison"


@pytest.mark.parametrize(
    "name", [name for name in named("non-reconstruction") if is_potts_survey(name)]
)
@given(random=RANDOM)
def test_no_rate_of_decay_below_the_linear_one(name, random):
    """Counting the leaves alone keeps d lambda^2 of chi-square at each level."""
    _, method, data = seeds()[name]
    (_, matrix), degree = data["model"]["channels"][0], data["model"]["degree"]
    mean = sum(k * p for k, p in enumerate(degree)) if isinstance(degree, list) else degree
    rate = mean * (matrix[0][0] - matrix[1][0]) ** 2 * fmpq(99, 100)
    data = data | {"closing": data["closing"] | {"C": rate}}
    for _ in range(EDITS):
        assert isinstance(outcome(method, data, random, ("model", "C")), str)


def with_degree(model, law):
    if model["family"] != "field":
        return model | {"degree": law}
    return model | {"levels": [[law, factors] for _, factors in model["levels"]]}


@pytest.mark.parametrize("name", named("non-reconstruction", "reconstruction"))
@given(random=RANDOM)
def test_never_the_wrong_side(name, random):
    """Each channel here remembers with 400 children, and forgets on a tree that dies out.

    So for these models the opposite of each certificate's claim is a theorem.
    """
    claim, method, data = seeds()[name]
    if claim == "reconstruction":
        law = random.choice([[fmpq(2, 3), 0, 0, fmpq(1, 3)], [fmpq(1, 9), fmpq(8, 9)], fmpq(1)])
    else:
        law = random.choice([[0] * 400 + [1], [fmpq(1, 2)] + [0] * 799 + [fmpq(1, 2)], fmpq(400)])
    data = data | {"model": with_degree(data["model"], law)}
    for _ in range(EDITS):
        found = outcome(method, data, random, ("model",))
        assert isinstance(found, str), found.sentence


def optimum(model):
    """By trying every state. None if there is none."""

    def table(key):
        rows = (row.split() for row in model[key].splitlines())
        return [[word if "=" in word else int(word) for word in row] for row in rows]

    def meets(totals, rows):
        pairs = zip(totals, rows, strict=True)
        return all(x == b or (relation == "<=" and x < b) for x, (relation, b) in pairs)

    family, values = model["family"], []
    if family == "random-field":
        for s in product((-1, 1), repeat=len(table("fields"))):
            bonds = sum(Fraction(J * s[i - 1] * s[j - 1], 2) for i, j, J in table("edges"))
            values.append(-bonds - sum(h * x for (h,), x in zip(table("fields"), s, strict=True)))
    elif family == "min-cut":
        for x in product((0, 1), repeat=model["nodes"]):
            if x[model["source"] - 1] > x[model["sink"] - 1]:
                values.append(sum(w for i, j, w in table("arcs") if x[i - 1] > x[j - 1]))
    elif family == "matching":
        for x in product((0, 1), repeat=len(table("pairs"))):
            chosen = [pair for pair, on in zip(table("pairs"), x, strict=True) if on]
            sides = [table("left"), table("right")]
            counts = [
                [sum(pair[k] == v for pair in chosen) for v in range(1, len(sides[k]) + 1)]
                for k in (0, 1)
            ]
            if all(map(meets, counts, sides)):
                values.append(sum(cost for _, _, cost in chosen))
    else:
        for x in product((0, 1), repeat=len(table("costs"))):
            rows = range(1, len(table("constraints")) + 1)
            totals = [sum(a * x[i - 1] for k, i, a in table("entries") if k == n) for n in rows]
            if meets(totals, table("constraints")):
                values.append(sum(c * on for (c,), on in zip(table("costs"), x, strict=True)))
    best = (max if model.get("goal") == "maximise" else min)(values, default=None)
    return best if best is None else Fraction(best) / int(model["denominator"])


@pytest.mark.parametrize("name", named("ground-state", "enclosure", "infeasible"))
def test_no_false_ground_state(name):
    """Here the model is edited too."""
    (_, method, seed), proved = seeds()[name], Counter()

    @given(RANDOM)
    def falsify(random):
        for _ in range(EDITS):
            data = deepcopy(seed)
            edit(data, random, ())
            if isinstance(found := outcome(method, data, random, ("model",)), str):
                continue
            proved[data["model"] != seed["model"]] += 1
            if found.claim == "infeasible":
                assert optimum(data["model"]) is None
            else:
                lower, upper = (exact(found.facts[end]) for end in ("lower", "upper"))
                assert lower <= optimum(data["model"]) <= upper

    falsify()
    assert proved[False], "no edit was proved"


ARBITRARY = st.recursive(
    st.sampled_from(VALUES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab", max_size=1), inner),
    max_leaves=12,
)


@given(st.data())
def test_arbitrary_data_in_the_place_of_a_proof(draw):
    _, method, data = seeds()[draw.draw(st.sampled_from(named("reconstruction")))]
    proof = {key: draw.draw(ARBITRARY | st.just(value)) for key, value in data.items()}
    model = with_degree(data["model"], [fmpq(1, 2), fmpq(1, 2)])
    assert isinstance(outcome(method, proof | {"model": model}, Random(0), ("model",)), str)


@pytest.mark.parametrize("method", ["", "os", "..verdict", "model", "__init__", "survey.run"])
def test_only_a_method_concludes(method):
    with pytest.raises((AttributeError, ImportError)):
        kernel.prove(method, {})
