"""No mapping anywhere takes a key that the checker would not read."""

import pytest
from editing import fixture
from fuzzing import SEEDS, places
from writing import (
    text,
)

from checker.reader import read
from checker.verdict import check

FILES = SEEDS | {"critical": fixture("binary-cones-critical.yaml").encode()}


@pytest.mark.parametrize("name", FILES)
def test_an_unknown_key_is_malformed(name):
    document, tried = read(FILES[name]).plain(), set()
    for mapping in [document, *(holder[key] for holder, key in places(document))]:
        if isinstance(mapping, dict) and tuple(mapping) not in tried:
            tried.add(tuple(mapping))
            mapping["note"] = "proved"
            assert check(text(document).encode()).status == "malformed", list(mapping)
            del mapping["note"]


@pytest.mark.parametrize("key", ["side", "leaves"])
@pytest.mark.parametrize("name", FILES)
def test_only_a_bound_takes_an_observation(name, key):
    document = read(FILES[name]).plain()
    document["model"][key] = "proved"
    verdict = check(text(document).encode())
    assert verdict.status == "malformed"
    assert (f"unknown key '{key}'" in verdict.reason) == (document["claim"] != "bound")
