"""Writes small certificates from Python values, with nothing from the producer."""

from fractions import Fraction
from itertools import permutations, product
from math import floor, prod
from operator import mul

from flint import fmpq, fmpq_mat

from checker.reader import read

UNIT = 2**60
SWAP = [(0, 1), (1, 0)]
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
    items = [written(item, inner) for item in value]
    if any("\n" in item for item in items):
        return "".join(f"\n{margin}-{item}" for item in items)
    return " [" + ",".join(items).strip() + "]"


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


def lossless(levels, group, side=None, leaves=None):
    """The keys of a survey that lists every atom, so that it loses only its rounding.

    Each level, from the leaves up, is a list of (probability, children, matrix) and a degree law.
    A factor may go on with its chain: for each link, its map and how the group permutes its domain.
    """
    skeletons, tables, phases, listed = {}, {}, [], {}

    def listing(name, atoms, action=group):
        moves = action or [range(len(atoms[0]))]
        listed[name] = sorted({orbit(w, moves) for w in atoms if any(w)}), moves
        own = {} if action == group else {"symmetry": action}
        skeletons[name] = points(*(" ".join(map(str, point)) for point in listed[name][0]), **own)
        return name

    def images(name):
        held, moves = listed[name]
        return {f"{j}.{g}": moved(h, s) for j, s in enumerate(held) for g, h in enumerate(moves)}

    def splitting(name, source, atoms, target):
        places = {w: place for place, w in reversed(images(target).items())}
        rows = [
            f"{row} = {floor(max(w) * UNIT)}*{places[tuple(Fraction(x) / max(w) for x in w)]}"
            for row, w in atoms.items()
            if any(w)
        ]
        tables[name] = table(source, target, 60, *rows)
        return name

    def mapped(matrix, source, child, children):
        first = [(str(i), s) for i, s in enumerate(listed[source][0])]
        atoms = {}
        for chosen in product(first, *[images(child).items()] * children):
            names, vectors = zip(*chosen, strict=True)
            joint = list(map(prod, product(*vectors)))
            atoms[",".join(names)] = [sum(map(mul, line, joint)) for line in matrix]
        return atoms

    def observed(key, channel, name):
        atoms = list(zip(*channel, strict=True))
        return splitting(key, key, dict(enumerate(atoms)), listing(name, atoms))

    def multiplied(*names):
        chosen = product(*(set(images(name).values()) for name in names))
        return [[prod(w[a] for w in atoms) for a in range(q)] for atoms in chosen]

    _, children, matrix, *_ = levels[0][0][0]
    q, root = round(len(matrix[0]) ** (1 / children)), "root0"
    listing(root, [[int(a == b) for a in range(q)] for b in range(q)])
    start = {"start": observed("leaves", leaves, root)} if leaves else {}
    for n, (factors, law) in enumerate(levels, 1):
        q, edges, last = len(factors[0][2]), [], {}
        for k, (_, children, matrix, *chain) in enumerate(factors):
            source, links, name = root, [], f"edge{n}-{k}"
            for i, (link, action) in enumerate(chain[:-1]):
                atoms = mapped(link, source, root, 1)
                target = listing(f"link{n}-{k}-{i}", list(atoms.values()), action)
                links.append({"map": link, "table": splitting(target, source, atoms, target)})
                source = target
            matrix, children = (chain[-1][0], 1) if chain else (matrix, children - 1)
            last[name] = source, mapped(matrix, source, root, children)
            edges.append([*links, {"map": matrix, "table": name}] if chain else name)
        branch = listing(f"branch{n}", [w for _, atoms in last.values() for w in atoms.values()])
        for name, (source, atoms) in last.items():
            splitting(name, source, atoms, branch)
        root = listing(f"root{n}", [w for degree in law for w in multiplied(*[branch] * degree)])
        steps = {f"d{d}": {"product": ["branch"] * d, "onto": root} for d in law}
        steps["all"] = {"mix": {f"d{d}": chance for d, chance in law.items()}}
        phases.append({"repeat": 1, "edges": edges, "steps": steps, "deficit": 1, "bound": 1000})
        if side:
            seen = observed("side", side, "seen")
            root = listing(f"top{n}", multiplied(root, "seen"))
            phases[-1]["side"] = {"table": seen, "onto": root}
    return {"symmetry": group, **start, "skeletons": skeletons, "tables": tables, "phases": phases}


def unmerged(levels, group, count, side=None):
    """The keys of merges that keep every atom apart, for those levels and `count` first atoms."""
    order, result = len(group) or 1, []

    def apart(count, **keys):
        return block(*(f"1 {k} 0" for k in range(count)), **keys)

    def pairs(left, right, **keys):
        size = right * order
        labels = {"left": block(*range(0, left * size, size)), "right": block(*range(size))}
        return apart(left * size, **keys, **labels)

    for factors, law in levels:
        sizes = [1, sum(count * (count * order) ** (factor[1] - 1) for factor in factors)]
        level = {"branch": apart(sizes[1]), "products": []}
        for _, _, _, *chain in factors:
            links = [
                pairs(count * (count * order) ** i, count, map=link, symmetry=action)
                for i, (link, action) in enumerate(chain)
            ]
            level |= {"chains": [*level.get("chains", []), links]} if chain else {}
        for degree in range(1, max(law)):
            level["products"].append(pairs(sizes[-1], sizes[1], degrees=[degree, 1]))
            sizes.append(level["products"][-1]["rows"])
        level["mixture"], count = apart(sum(sizes)), sum(sizes)
        if side:
            level["side"] = pairs(count, len(side[0]))
            count = level["side"]["rows"]
        result.append(level)
    return {"from": "levels", "symmetry": group, "bits": 80, "levels": result}


def field_of(factors, law, listed=1):
    """The model with these channels as its potentials. Their rows sum to 1, so it is steady."""
    items = [{"probability": p, "children": k, "potential": m} for p, k, m, *_ in factors]
    return {"family": "field", "levels": [{"degree": law, "factors": items}] * listed}


def bound(model, survey, depth, measure, upper, lower=0, merges=None):
    opening = {"format": 1, "model": model, "claim": "bound", "method": "survey"}
    claim = {"depth": depth, "measure": measure, "upper": upper}
    section = {"bound": lower, **(merges or {"from": "nothing"})}
    return text({**opening, **claim, **survey, "lower": section})
