"""A random field, turned into the broadcast that has the same law. It may differ by level."""

from itertools import product
from math import prod
from operator import index

from flint import fmpq, fmpq_mat

from . import Data, listed, require
from .model import Degree, Factor, Level, Model, is_law


def normalised(weights: list[fmpq]) -> list[fmpq]:
    """Raises if all are 0: the field then has no configuration of positive weight."""
    total = sum(weights)
    return [weight / total for weight in weights]


def broadcast(degree: Degree, factors: list[Factor], below: list[fmpq]) -> tuple[Level, list[fmpq]]:
    """One level and its marginal, given that of a child. States of chance 0 are dropped."""
    messages, channels = [], []
    for chance, k, potential in factors:
        joint = [prod(states) for states in product(below, repeat=k)]
        rows = [[x * z for x, z in zip(row, joint, strict=True) if z] for row in potential.tolist()]
        messages.append(normalised(list(map(sum, rows))))
        channels.append(Factor(chance, k, fmpq_mat([normalised(row) for row in rows if any(row)])))
    # If two degrees give one marginal then all do, so 0 and 1 stand for a Poisson law.
    degrees = [k for k, p in enumerate(degree.finite or [1, 1]) if p]
    marginals = [normalised([z**k for z in m]) for m in messages[:1] for k in degrees[:2]]
    fixed = messages == messages[:1] * len(messages) and marginals[0] == marginals[-1]
    require(fixed and any(degrees), "the marginal of a vertex depends on the random tree below it")
    pi, alive = [z for z in marginals[0] if z], sum(z > 0 for z in below)
    return Level(degree, channels, pi, alive), marginals[0]


def factor_words(chance: fmpq, children: int, potential: fmpq_mat) -> str:
    q, entries = potential.nrows(), potential.entries()
    words = f"with chance {chance} " * (chance != 1) + f"a factor on {children + 1} variables"
    if q >= 2 and potential.ncols() == q**children:
        states, (a, b) = list(product(range(q), repeat=children + 1)), entries[:2]
        if entries == [b if len(set(s)) > 1 else a for s in states]:
            name = "hypergraph colouring" + ", or NAE-SAT" * (q == 2) if a == 0 else "block model"
            return f"{words} with {q} states, of weight {a} if all agree and {b} if not ({name})"
        if q == 2 and entries == [1 - sum(s) % 2 for s in states]:
            return f"{words} that makes their sum even (XORSAT)"
    return f"{words} with potential {listed(potential.tolist())}"


def field(data: Data, depth: int | None) -> Model:
    """Levels are listed from the root, and the last repeats down to the free leaves."""
    layers, words, levels, last = [], [], list[Level](), None
    for law, items in data["levels"]:
        degree, factors = Degree(law), [Factor(fmpq(p), index(k), fmpq_mat(m)) for p, k, m in items]
        require(is_law([f.probability for f in factors]), "the factors' chances must be a law")
        sound = all(k >= 1 and min(m.entries()) >= 0 for _, k, m in factors)
        require(sound, "a factor needs a child, and a potential with no negative entry")
        layers.append((degree, factors))
        kinds = " or ".join(factor_words(*factor) for factor in factors)
        words.append(f"{degree.words}, each branch being {kinds}")
    text = f"the random field, free at its last generation, on {'; below it, on '.join(words)}"
    text += "; and so on, as on that last tree" * (len(layers) > 1)
    marginal = leaf = normalised([fmpq(1)] * data["leaf states"])
    for height in reversed(range(depth or len(layers))):
        if (k := min(height, len(layers) - 1), marginal) != last:  # else the level below repeats
            last, (level, marginal) = (k, marginal), broadcast(*layers[k], marginal)
        if len(layers) == 1 and not levels and marginal == leaf and len(leaf) > 1:
            return Model(text, [level], steady=True)
        levels.append(level)
    require(depth is not None, "the marginal of the field is not the same at every level")
    return Model(text, levels, steady=False)
