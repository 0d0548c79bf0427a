"""No edit of a certificate crashes the checker, or proves something false."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import oracle
import pytest
from fuzzing import SEEDS, edit, edited_document
from hypothesis import given
from hypothesis import strategies as st
from writing import text

from checker.__main__ import as_json
from checker.reader import read
from checker.verdict import METHODS, check

RANDOM = st.integers(0, 2**64).map(Random)


def survives(data):
    verdict = check(data, snapshots=True, explain=True)
    assert (verdict.status == "verified") == (verdict.theorem is not None) != bool(verdict.reason)
    assert "internal error" not in (verdict.reason or "")
    theorem = verdict.theorem
    lines = [theorem.sentence, *theorem.account, *theorem.explanation] if theorem else []
    for line in [*lines, verdict.reason or "", as_json("file", verdict)]:
        assert line.isascii() and line.isprintable()


def test_the_seeds_hold_every_claim_and_method():
    found = {check(data)[3:5] for data in SEEDS.values()}
    assert found == {(claim, method) for claim in METHODS for method in METHODS[claim]}


@pytest.mark.parametrize("name", SEEDS)
@given(random=RANDOM)
def test_edits_of_the_structure(name, random):
    for _ in range(3):
        survives(text(edited_document(SEEDS[name], random)).encode())


@given(st.sampled_from(sorted(SEEDS)), RANDOM, st.binary(max_size=9))
def test_edits_of_the_bytes(name, random, noise):
    data = SEEDS[name]
    for piece in [noise, b"", *(bytes([c]) for c in b"\n\r !\"#%&'*,-./09:<>?@[\\]`{|}")]:
        start = random.randrange(len(data))
        survives(data[:start] + piece + data[start + random.randrange(3) :])


@given(st.lists(st.sampled_from([*"-?:,[]{}#&*!|>%a1 \n", "---", "...", "format: 1", "%YAML 1.1"])))
def test_any_yaml(words):
    survives(("".join(words) + "\n...\n").encode())


@pytest.mark.parametrize("name", ["survey-potts", "cut"])
def test_a_file_that_is_cut_short_is_malformed(name):
    data = SEEDS[name]
    assert {check(data[:end]).status for end in range(len(data))} == {"malformed"}


@cache
def truth(family, q, parameter, law, depth, measure):
    if family == "potts":
        matrix, pi = oracle.potts(q, parameter), [Fraction(1, q)] * q
    else:
        matrix = [[1 / (1 + parameter), parameter / (1 + parameter)], [1, 0]]
        pi = [(1 + parameter) / (1 + 2 * parameter), parameter / (1 + 2 * parameter)]
    return oracle.MEASURES[measure](oracle.experiment([(1, matrix)], dict(law), depth), pi)


@pytest.mark.parametrize("name", ["bound-potts", "bound-ising", "bound-hard-core"])
@pytest.mark.parametrize("side", ["upper", "lower"])
def test_no_edited_certificate_proves_a_false_bound(name, side):
    """The claim is made false by a hair, and all else is made as easy as possible."""
    reasons = Counter()

    @given(RANDOM)
    def falsify(random):
        document = read(SEEDS[name]).plain()
        model, half = document["model"], Fraction(1, 2)
        key = "lambda" if "lambda" in model else "w"
        model[key] = Fraction(model[key]) + random.choice([0, 0, 0, 0, -1, 1]) * half**7
        law = model["degree"] if isinstance(model["degree"], dict) else {model["degree"]: 1}
        law = {int(k): Fraction(p) for k, p in law.items()}
        model["degree"] = law = random.choice([law] * 8 + [{1: 1}, {2: 1}, {0: half, 2: half}])
        depth = random.choice([int(document["depth"])] * 8 + [1, 2])
        measure = random.choice(list(oracle.MEASURES))
        q = int(model.get("q", 2))
        true = truth(model["family"], q, model[key], tuple(law.items()), depth, measure)
        for phase in document["phases"]:
            phase |= {"deficit": "1", "bound": "9"}
        part = random.choice(["tables", "skeletons", "phases"]) if side == "upper" else "lower"
        for _ in range(random.randint(0, 2)):
            edit(document[part], random)
        document |= {"depth": depth, "measure": measure, "upper": 9}
        if side == "upper":
            document |= {"upper": true - half**400, "lower": {"bound": 0, "from": "nothing"}}
        else:
            document["lower"]["bound"] = true + half**400
        verdict = check(text(document).encode())
        assert verdict.status != "verified"
        reasons[f"the stated {side} bound" in verdict.reason] += 1

    falsify()
    assert reasons[True], "no edit reached the last comparison"
