"""A certificate by merge, as Lean's `Remembering`. The level is run here too, to solve for the
weights of the reserve."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from operator import mul

from flint import fmpq, fmpq_mat

from checker.reader import Node

from .model import Model, Vector
from .writing import BRANCH, MOST_PAIRS, NO_BRANCH, PRODUCT, Unsupported, block, covered, limit

Atoms = list[Vector]


def numbers(node: Node) -> list[list[int]]:
    return [list(map(int, line.split())) for line in block(node)]


def merge(table: Node, labels: Iterable[int], sources: Atoms) -> tuple[Atoms, list[int]]:
    """The merged atoms, and where each source went."""
    lengths, atoms, _ = zip(*numbers(table), strict=True)
    ends = list(accumulate(lengths[:-1]))
    targets = [atoms[bisect_right(ends, label)] for label in labels]
    merged = [[fmpq(0)] * len(sources[0]) for _ in range(max(atoms) + 1)]
    for k, source in zip(targets, sources, strict=True):
        merged[k] = [x + y for x, y in zip(merged[k], source, strict=True)]
    return merged, targets


def whole(atoms: Atoms, targets: list[int]) -> tuple:
    """Lean's `Merge` that sends each source, whole, to its target."""
    return len(atoms) - 1, [[(k, 1)] for k in targets]


def ascend(experiment: Atoms, level: Node, model: Model) -> tuple[Atoms, tuple, list, tuple]:
    """The atoms one level up; the merge of the branch, the plans, and the merge of the mixture."""
    covered(level, "branch", "products", "mixture")
    seen = (fmpq_mat(experiment) * fmpq_mat(model.channel).transpose()).tolist()
    branch, branch_targets = merge(level["branch"], range(len(seen)), seen)
    powers = {0: [[fmpq(1)] * len(model.prior)], 1: branch}
    plans: dict[int, object] = {0: NO_BRANCH, 1: BRANCH}
    for step in level["products"]:
        i, j = (int(degree.word(*map(str, powers))) for degree in step["degrees"])
        left, right = numbers(step["left"]), numbers(step["right"])
        limit(len(powers[i]) * len(powers[j]), MOST_PAIRS, "pairs in a product")
        pairs = [list(map(mul, u, v)) for u in powers[i] for v in powers[j]]
        powers[i + j], targets = merge(step, (x + y for (x,) in left for (y,) in right), pairs)
        plans[i + j] = PRODUCT, plans[i], plans[j], whole(powers[i + j], targets)
    if not set(model.law) <= set(powers):
        raise Unsupported("a degree that falls back on a smaller one")
    # The certificate labels the atoms of every power; Lean mixes only the degrees of the model.
    first = dict(zip(powers, accumulate(map(len, powers.values()), initial=0), strict=False))
    labels = [first[k] + i for k in model.law for i in range(len(powers[k]))]
    mixed = [[p * x for x in w] for k, p in model.law.items() for w in powers[k]]
    above, targets = merge(level["mixture"], labels, mixed)
    return (
        above,
        whole(branch, branch_targets),
        [plans[k] for k in model.law],
        whole(above, targets),
    )


def descend(listed: Atoms, above: Atoms, node: Node) -> list[tuple]:
    """Two merges: each atom gives what it does not keep to the reserve, which is then dealt out."""
    kept, count = node["kept"].rational(), len(listed)
    reserve, targets = merge(node["reserve"], range(len(above)), above)
    held = (1 - kept) * fmpq_mat(reserve)
    missing = fmpq_mat(listed) - kept * fmpq_mat(above)
    solved = fmpq_mat(held.tolist() + missing.tolist()).transpose().rref()[0].tolist()
    shares = [row[len(reserve) :] for row in solved[: len(reserve)]]
    gather = [[(k, kept), (count + i, 1 - kept)] for k, i in enumerate(targets)]
    # What is left of the reserve makes the spare atom, which is the last.
    deal = [[(k, 1)] for k in range(count)] + [list(enumerate([*c, 1 - sum(c)])) for c in shares]
    return [(count + len(reserve) - 1, gather), (count, deal)]


def remembering(document: Node, model: Model) -> tuple:
    if list(document["symmetry"]):
        raise Unsupported("a merge under a symmetry")
    node = document["fixed-point"]
    denominator = node["experiment"]["denominator"].rational()
    listed = [[x / denominator for x in row] for row in numbers(node["experiment"])]
    experiment = [*listed, [1 - sum(column) for column in zip(*listed, strict=True)]]
    above, branch, plans, mixture = ascend(experiment, node["level"], model)
    merges = [mixture, *descend(listed, above, node)]
    return document["bound"].rational(), experiment, branch, plans, merges
