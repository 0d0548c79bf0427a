"""Stochastic block models, each as the broadcast that a neighbourhood in its graph tends to."""

from fractions import Fraction
from operator import mul

from checker.limits import MAX_STATES
from verified.core.errors import BadInput

from . import channels, constraints, values
from .document import shown
from .field import Field
from .reading import Reading, poisson
from .types import Degree, Model

MEANINGS = {
    "non-reconstruction": (
        "Non-reconstruction means that the groups of all far vertices, together with the graph, "
        "say nothing in the limit about one vertex's group. So no method finds the groups better "
        "than by chance."
    ),
    "reconstruction": (
        "Reconstruction means that the groups of far vertices, if they are revealed, say "
        "something about one vertex's group. It does not imply that groups can be found from the "
        "graph alone."
    ),
    "bound": (
        "A bound is on what a vertex's neighbourhood of that depth, with what is seen in it, says "
        "about the vertex's group. It does not imply that so much can be learnt from the graph "
        "alone."
    ),
}


def sbm(reading: Reading) -> Model:
    _refuse_degree(reading, "a and b, or from pi and affinities")
    if "pi" in reading or "affinities" in reading:
        reading.expect(["pi", "affinities"])
        pi = reading.frequencies()
        affinities = values.symmetric(
            values.square(reading["affinities"], "affinities"), "affinities"
        )
        if len(affinities) != len(pi):
            raise BadInput(f"affinities has {len(affinities)} rows, but pi has {len(pi)} entries")
    else:
        reading.expect(["q", "a", "b"], ["pi", "affinities"])
        pi = channels.uniform(q := values.whole(reading["q"], "q", 2, MAX_STATES))
        inside, across = (values.weight(reading[key], key) for key in "ab")
        affinities = tuple(tuple(across if g != h else inside for h in range(q)) for g in range(q))
    means = [sum(map(mul, row, pi), Fraction(0)) for row in affinities]
    degree = _common_degree(reading, means)
    channel = tuple(
        tuple(c * p / mean for c, p in zip(row, pi, strict=True))
        for row, mean in zip(affinities, means, strict=True)
    )
    if all(row[g] == 1 for g, row in enumerate(channel)):
        raise BadInput("no edge joins two groups, so along the tree a group never changes")
    _explain(reading, "graph", f"the Poisson({shown(degree.mean)}) tree")
    if (lam := channels.lambda_of(channel, pi)) is None:
        return channels.by_matrix(channel, degree)
    return channels.potts_or_f81(lam, pi, degree)


def _common_degree(reading: Reading, means: list[Fraction]) -> Degree:
    least, most = min(means), max(means)
    if most - least > values.FLOAT_NOISE * most:
        raise BadInput(
            f"the groups have unequal mean degrees: {shown(least)} in group "
            f"{means.index(least) + 1} and {shown(most)} in group {means.index(most) + 1}. A "
            "vertex's degree then reveals something of its group at any signal, so there is no "
            "threshold, and the tree is not a broadcast with one degree law"
        )
    if least != most:
        reading.replaced(
            "As given, the groups' mean degrees agree only to 13 digits. Each row of affinities is "
            "scaled to the largest, and a theorem is about the result."
        )
    if not most:
        raise BadInput("this block model has no edges: every affinity is 0")
    return poisson(most, "the mean degree")


def hypergraph_sbm(reading: Reading) -> Model | Field:
    by_rates = "a" in reading or "b" in reading
    if by_rates:
        _refuse_degree(reading, "a and b")
    reading.expect(["k", *(["a", "b"] if by_rates else ["lambda", "degree"])], ["q"])
    k, q = constraints.shape(reading)
    joint = q ** (k - 1)
    if by_rates:
        inside, across = (values.weight(reading[key], key) for key in "ab")
        degree = _common_degree(reading, [(inside + (joint - 1) * across) / joint])
    else:
        lam = values.between(reading["lambda"], "lambda", Fraction(-1, joint - 1), 1)
        inside, across, degree = 1 + (joint - 1) * lam, 1 - lam, reading.degree
    _explain(reading, "hypergraph", f"the hypertree of mean degree {shown(degree.mean)}")
    return constraints.hypertree(k, q, degree, lambda s: inside if len(set(s)) == 1 else across)


def _refuse_degree(reading: Reading, source: str) -> None:
    if "degree" in reading:
        raise BadInput(f"this block model takes no degree: its mean degree follows from {source}")


def _explain(reading: Reading, graph: str, tree: str) -> None:
    meaning = MEANINGS.get(reading.claim or "", "").replace("graph", graph)
    reading.notes.append(
        f"A theorem is about {tree}, which is how a large {graph} of this block model looks from "
        f"one vertex. {meaning}".strip()
    )
