"""Factors with several children: as chains of links through small domains, and near the centre."""

from functools import reduce
from operator import index, mul

from flint import fmpq, fmpq_mat

from . import Data, require
from .matrices import kronecker
from .merge import gather, images, labelled
from .model import Factor, Group, Level, commutes, generated, identity
from .skeleton import Experiment, Skeleton, Weights
from .survey import Program, Table
from .table import identities


def links(chain: Data, factor: Factor, generators: Group, q: int) -> list[tuple]:
    """For each link its data, its map, and how each element of the group permutes its domain.

    A map takes the domain before it (at first, the first child's states) and further children.
    """
    composite, before, result = identity(q), generators, []
    for link in chain:
        matrix = factor.matrix if link["map"] is None else fmpq_mat(link["map"])
        children, after = index(link["children"]), list(map(tuple, link["symmetry"]))
        require(children >= 0 and min(matrix.entries()) >= 0, "a link has a negative entry")
        triples = list(zip(generators, before, after, strict=True))
        fair = all(commutes(matrix, a, [b] + [g] * children) for g, b, a in triples)
        both = generated([(*g, *(q + x for x in a)) for g, _, a in triples], q + matrix.nrows())
        require(fair and len({g[:q] for g in both}) == len(both), "a link breaks the symmetry")
        composite, before = matrix * kronecker(composite, identity(q**children)), after
        result.append((link, matrix, [tuple(x - q for x in g[q:]) for g in both]))
    require((composite, before) == (factor.matrix, generators), "the chain is not the factor")
    return result


def chained(data: Data, factor: Factor, program: Program) -> Table:
    """For a survey. The children's own may first be split onto a coarser skeleton."""
    source = child = program.skeleton(data["from"])
    coarsen = data["coarsen"]
    start = Table(child, child, list) if coarsen is None else program.splitting(coarsen, child.q)
    require(start.target is child, "the children are not where their table starts")
    rules = []
    for link, matrix, group in links(data["links"], factor, program.generators, child.q):
        table = program.data["tables"][link["table"]]
        target = Skeleton(program.data["skeletons"][table["to"]], group)
        rules.append(identities(table, matrix, [source, child, target], link["children"]))
        source = target

    def apply(weights: Weights) -> Weights:
        held = below = start.apply(weights)
        for rule in rules:
            held = rule(held, below)
        return held

    return Table(start.source, program.skeleton(table["to"]), apply)


def merged(chain: Data, factor: Factor, generators: Group, below: Experiment) -> Experiment:
    """For a merge. As in `product`, but each pair goes through the link's map."""
    held, child = below, images(below)
    for link, matrix, group in links(chain, factor, generators, len(below.group[0])):
        require(link["children"] == 1, "a link of a merge takes one child")
        ours, theirs = labelled(held, link["left"]), labelled(child, link["right"])
        (whole, scale), pairs = matrix.numer_denom(), [f * g for f in ours for g in theirs]
        columns = (sum(map(mul, row, pairs), 0 * pairs[0]).terms() for row in whole.tolist())
        held = gather(columns, link["table"], held.denominator * child.denominator * scale, group)
    return held


def several(level: Level, form: fmpq_mat, kept: fmpq_mat, data: Data) -> fmpq:
    """For the closing rule: a bound on B for one branch, if each child has B at most the basin."""
    square, x, kappa, epsilon = (fmpq(data[key]) for key in ("s^2", "basin", "kappa", "epsilon"))
    pi, states = level.pi, range(len(level.pi))
    moment = fmpq_mat([[1 - x + x * (a == b) / pi[a] for b in states] for a in states])
    # The terms of sets of two or more children, in the means of N and of t^2.
    tail, spread = -x * sum(kept[a, a] / pi[a] for a in states), fmpq(-1)
    for chance, children, matrix in level.factors:
        joint = chance * matrix * reduce(kronecker, [moment] * children) * matrix.transpose()
        tail += sum(map(mul, form.entries(), joint.entries()))
        spread += sum(pi[a] * pi[b] * joint[a, b] for a in states for b in states)
    require(epsilon > 0 or epsilon == spread == 0, "epsilon must be positive")
    unequal = spread and kappa * (1 / min(pi) - 1) * spread / (4 * epsilon)
    return (1 + epsilon) * (square * x + tail) + unequal
