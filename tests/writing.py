"""Writes small certificates from Python values, with nothing from the producer."""

from fractions import Fraction
from itertools import permutations, product
from math import floor, prod
from operator import mul

from flint import fmpq, fmpq_mat

from checker.reader import read

UNIT = 2**60
S3 = list(permutations(range(3)))
CYCLIC = [(0, 1, 2), (1, 2, 0), (2, 0, 1)]


def fractions(text):
    """A matrix from '1/2 1/2; 1 0'."""
    return [list(map(Fraction, row.split())) for row in text.split(";")]


def exact(value):
    """From FLINT's numbers to Fractions, which never compare equal to them."""
    value = value.tolist() if isinstance(value, fmpq_mat) else value
    return list(map(exact, value)) if isinstance(value, list | tuple) else Fraction(str(value))


def flint(value):
    return list(map(flint, value)) if isinstance(value, list | tuple) else fmpq(str(value))


def block(*rows, **keys):
    return {**keys, "rows": len(rows), "data": "".join(f"{row}\n" for row in rows)}


def points(*rows, **keys):
    return block(*(f"{i}: {row}" for i, row in enumerate(rows)), **keys)


def table(source, target, bits, *rows):
    return block(*rows, **{"from": source, "to": target, "bits": bits})


def written(value, margin=""):
    """What follows a key's colon or a list's dash."""
    inner = margin + "  "
    if isinstance(value, str) and value[-1:] in ("", "\n"):
        return " |" + "".join(f"\n{margin}{line}" for line in value.splitlines())
    if isinstance(value, dict):
        items = (f"\n{margin}{key}:{written(item, inner)}" for key, item in value.items())
        return "".join(items) or " {}"
    if not isinstance(value, list | tuple):
        return f" {value}"
    if any(isinstance(item, dict) for item in value):
        return "".join(f"\n{margin}-{written(item, inner)}" for item in value)
    return " [" + ",".join(map(written, value)).strip() + "]"


def text(document):
    return written(document).lstrip() + "\n...\n"


def node(value):
    return read(text({"key": value}).encode())["key"]


def moved(g, w):
    return tuple(w[a] for a in g)


def coordinates(row, ratio=None):
    if ratio is None:
        return tuple(map(Fraction, row.split()))
    return tuple(Fraction(0) if e == "-" else Fraction(ratio) ** int(e) for e in row.split())


def orbit(w, group):
    """The listed point that stands for the atom w."""
    return max(moved(g, [Fraction(x) / max(w) for x in w]) for g in group)


def lossless(levels, group):
    """The keys of a survey that lists every atom, so that it loses only its rounding.

    Each level, from the leaves up, is a list of (probability, children, matrix) and a degree law.
    """
    skeletons, tables, phases = {}, {}, []

    def listing(name, atoms, group):
        listed = sorted({orbit(w, group) for w in atoms if any(w)})
        skeletons[name] = points(*(" ".join(map(str, point)) for point in listed))
        return listed

    def row(sources, w, target, group):
        j = target.index(orbit(w, group))
        g = [moved(h, target[j]) for h in group].index(tuple(x / max(w) for x in w))
        return f"{','.join(map(str, sources))} = {floor(max(w) * UNIT)}*{j}.{g}"

    _, children, matrix = levels[0][0][0]
    q = round(len(matrix[0]) ** (1 / children))
    corners = [[int(a == b) for a in range(q)] for b in range(q)]
    below = listing("root0", corners, group or [range(q)])
    for n, (factors, law) in enumerate(levels, 1):
        q = len(factors[0][2])
        moves, images = group or [range(q)], []
        for _, children, matrix in factors:
            images.append({})
            for sources in product(range(len(below)), repeat=children):
                joint = list(map(prod, product(*(below[i] for i in sources))))
                images[-1][sources] = [sum(map(mul, line, joint)) for line in matrix]
        branch = listing(f"branch{n}", [w for image in images for w in image.values()], moves)
        for k, image in enumerate(images):
            rows = [row(sources, w, branch, moves) for sources, w in image.items() if any(w)]
            tables[f"edge{n}-{k}"] = table(f"root{n - 1}", f"branch{n}", 60, *rows)
        seen = sorted({moved(g, point) for point in branch for g in moves})
        atoms = [
            [prod(w[a] for w in chosen) for a in range(q)]
            for degree in law
            for chosen in product(seen, repeat=degree)
        ]
        below = listing(f"root{n}", atoms, moves)
        steps = {f"d{d}": {"product": ["branch"] * d, "onto": f"root{n}"} for d in law}
        steps["all"] = {"mix": {f"d{d}": chance for d, chance in law.items()}}
        edges = [f"edge{n}-{k}" for k in range(len(factors))]
        phases.append({"repeat": 1, "edges": edges, "steps": steps, "deficit": 1, "bound": 1000})
    return {"symmetry": group, "skeletons": skeletons, "tables": tables, "phases": phases}


def bound(model, survey, depth, measure, upper):
    opening = {"format": 1, "model": model, "claim": "bound", "method": "survey"}
    claim = {"depth": depth, "measure": measure, "upper": upper}
    return text({**opening, **claim, **survey, "lower": {"bound": 0, "from": "nothing"}})
