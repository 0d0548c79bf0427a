"""Random edits of a certificate that keep it well formed, so that they reach the rules."""

import re
from copy import deepcopy

from editing import FIXTURES, ROOT

from checker.reader import read

SEEDS = {
    path.stem: path.read_bytes()
    for folder in (FIXTURES, ROOT / "tests/certificates/accepted")
    for path in sorted(folder.glob("*.yaml"))
    if path.stem not in ("cone-potts", "binary-cones-critical")  # far slower than the others
}
NUMBERS = [*range(-1, 9), 16, 17, 10**12, 2**64, "-1/2", "1/2", "2/3", "3/2", f"1/{2**127}"]
NUMBER = re.compile(r"-?\d+(?:/\d+)?")


def places(value):
    """Each (container, key) in the tree."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def renumbered(words, random):
    found = random.choice(list(NUMBER.finditer(words)) or [re.match("", words)])
    near = [int(digits) + step for digits in found[0].split("/")[:1] if digits for step in (-1, 1)]
    near = [f"{n}{''.join(found[0].partition('/')[1:])}" for n in near]
    new = random.choice(random.choice([near or NUMBERS, NUMBERS]))
    return f"{words[: found.start()]}{new}{words[found.end() :]}"


def edit(document, random):
    everywhere = list(places(document))
    container, key = random.choice(everywhere)
    value, kind = container[key], random.randrange(10)
    if kind == 0 and len(everywhere) > 1 and container is not document:
        del container[key]
    elif kind == 1:
        other, place = random.choice([p for p in everywhere if p[1] == key] * 9 + everywhere)
        container[key] = deepcopy(other[place])
    elif isinstance(value, list):
        container[key] = resized(value, random)
    elif isinstance(value, dict) and isinstance(value.get("data"), str):
        rows = resized(value["data"].splitlines(keepends=True), random)
        value |= {"rows": str(len(rows)), "data": "".join(rows)}
    elif isinstance(value, dict):
        container[key] = dict(resized(list(value.items()), random))
    elif NUMBER.fullmatch(value) or key == "data":
        container[key] = renumbered(value, random)
    else:
        words = [c[k] for c, k in everywhere if isinstance(c[k], str) and c[k].isalpha()]
        container[key] = random.choice(words or [value])


def resized(items, random):
    """With one stretch left out or repeated."""
    start, end = (random.randint(0, len(items)) for _ in range(2))
    return deepcopy(items[:start]) + deepcopy(items[end:])


def edited_document(data, random):
    document = read(data).plain()
    for _ in range(random.randint(1, 3)):
        edit(document, random)
    return document
