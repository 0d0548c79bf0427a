"""Lower bounds, and reconstruction.

Adding atoms together only loses information, so any grouping of them is sound.
"""

from bisect import bisect_right
from itertools import accumulate
from operator import index

from flint import fmpq, fmpq_mat, fmpz, fmpz_mat, fmpz_mpoly_ctx

from . import Data, Theorem, require
from .model import Factor, Group, Level, generated, model_of, symmetry
from .reconstruction import remembers
from .skeleton import Experiment, chi_square


def atoms(matrix: fmpq_mat, generators: Group) -> Experiment:
    """The rows of a matrix."""
    whole, denominator = matrix.numer_denom()
    return Experiment(whole.tolist(), denominator, generated(generators, matrix.ncols()))


def images(experiment: Experiment) -> Experiment:
    """The same experiment, with each atom cut into its images."""
    rows, denominator, group = experiment
    moved = [[w[b] for b in g] for w in rows for g in group]
    return Experiment(moved, denominator * len(group), group)


def spare(experiment: Experiment) -> list[fmpq]:
    """What the atoms and their images lack of the all-ones vector."""
    rows, denominator, group = experiment
    totals = list(map(sum, zip(*rows, strict=True)))
    return [1 - fmpq(sum(totals[g[a]] for g in group), denominator * len(group)) for a in group[0]]


def gather(columns: Data, table: Data, denominator: fmpz, group: list) -> Experiment:
    """Each column lists ((label,), entry) for a state. A row (n, k, g) takes the next n labels.

    It adds their sources, moved by g, to atom k. So each source is used once, and whole.
    """
    ends = list(accumulate(index(n) for n, _, _ in table))
    *merged, beyond = ([fmpz(0)] * len(group[0]) for _ in range(2 + max(k for _, k, _ in table)))
    places = [(merged[k], group[g]) for _, k, g in table] + [(beyond, group[0])]
    for state, column in zip(group[0], columns, strict=True):
        for (label,), entry in column:
            atom, g = places[bisect_right(ends, int(label))]
            atom[g[state]] += entry
    require(not any(beyond), "a table stops short of the last label")
    return Experiment(merged, denominator, group)


def merge(parts: list[tuple[fmpq, Experiment]], table: Data) -> Experiment:
    """The mixture of the parts with these shares. A source's label is its position."""
    whole, denominator = fmpq_mat([[p / part.denominator for p, part in parts]]).numer_denom()
    pairs = zip(whole.entries(), parts, strict=True)
    rows = [[c * x for x in w] for c, (_, part) in pairs for w in part.rows]
    columns = ([((n,), x) for n, x in enumerate(column)] for column in zip(*rows, strict=True))
    return gather(columns, table, denominator, parts[0][1].group)


def labelled(experiment: Experiment, labels: Data) -> list:
    """For each state, the polynomial that sums w x^label over the atoms w."""
    require(min(map(index, labels)) >= 0, "a label is negative")
    polynomials = []
    for column in zip(*experiment.rows, strict=True):
        terms: dict[tuple[int], fmpz] = {}
        for label, entry in zip(labels, column, strict=True):
            terms[label,] = terms.get((label,), 0) + entry
        polynomials.append(fmpz_mpoly_ctx.get(("x",), "lex").from_dict(terms))
    return polynomials


def product(left: Experiment, right: Experiment, data: Data) -> Experiment:
    """Each atom times each image. A pair's label is the sum of two, so polynomials do the work."""
    right = images(right)
    pairs = zip(labelled(left, data["left"]), labelled(right, data["right"]), strict=True)
    columns = ((f * g).terms() for f, g in pairs)
    return gather(columns, data["table"], left.denominator * right.denominator, left.group)


def shorten(experiment: Experiment, bits: int | None) -> Experiment:
    """Rounding down is no merge. Only a bound at one depth asks for it, and pays for it."""
    if bits is None:
        return experiment
    rows = [[(x << bits) // experiment.denominator for x in w] for w in experiment.rows]
    return Experiment(rows, fmpz(1) << bits, experiment.group)


def branch(chain: Data, factor: Factor, generators: Group, below: Experiment) -> Experiment:
    """What a factor shows of its parent: all tuples of the children's atoms, or a merge of them."""
    if chain is not None:
        from .hypertree import merged

        return merged(chain, factor, generators, below)
    (joint, denominator, _), (whole, scale) = below, factor.matrix.numer_denom()
    for other in [images(below) for _ in range(factor.children - 1)]:
        joint = [[x * y for x in u for y in w] for u in joint for w in other.rows]
        denominator *= other.denominator
    rows = (fmpz_mat(joint) * whole.transpose()).tolist()
    return Experiment(rows, denominator * scale, generated(generators, whole.nrows()))


def ascend(below: Experiment, level: Level, data: Data, generators: list, bits: Data) -> Experiment:
    """A merge of what one level of the tree makes of `below`."""
    chains = zip(data["chains"], level.factors, strict=True)
    parts = [(f.probability, branch(chain, f, generators, below)) for chain, f in chains]
    # For each k, a merge of what k branches show.
    powers = {0: atoms(fmpq_mat([[1] * len(level.pi)]), generators)}
    powers[1] = shorten(merge(parts, data["branch"]), bits)
    for step in data["products"]:
        i, j = map(index, step["degrees"])
        powers[i + j] = shorten(product(powers[i], powers[j], step), bits)
    # Ignoring some branches is a merge, so a degree may fall back on any smaller one.
    chances = dict.fromkeys(powers, fmpq(0))
    for k, chance in enumerate(level.degree.below(min(2 * max(powers) + 1, 1500))):
        chances[max(i for i in powers if i <= k)] += fmpq((chance * 2**64).floor(), 2**64)
    chances[0] += 1 - sum(chances.values())
    return shorten(merge([(chances[k], powers[k]) for k in powers], data["mixture"]), bits)


def fixed_point(data: Data, level: Level, generators: list, step: Data = ascend) -> Experiment:
    """An experiment W that is a merge of one level above W, and so of the truth at every depth."""
    stated = fmpq_mat(data["atoms"]) / fmpq(data["denominator"])
    whole = fmpq_mat([*stated.tolist(), spare(atoms(stated, generators))])
    require(min(whole.entries()) >= 0, "an atom is negative, or the atoms weigh more than 1")
    experiment = atoms(whole, generators)
    above = step(experiment, level, data["level"], generators, None)
    require(len(above.rows) == stated.nrows(), "the level must end with one atom for each listed")
    # Each listed atom is a share of its partner above, made exact by a little of a few large atoms.
    kept = fmpq(data["kept"])
    rows, denominator, _ = merge([(fmpq(1), images(above))], data["reserve"])
    missing, reserve = stated * above.denominator - kept * fmpq_mat(above.rows), fmpq_mat(rows)
    solved = fmpq_mat(rows + missing.tolist()).transpose().rref()[0].tolist()
    weights = fmpq_mat([row[len(rows) :] for row in solved[: len(rows)]])
    require(weights.transpose() * reserve == missing, "the reserve does not span what is missing")
    require(min(kept, *weights.entries()) >= 0, "a weight of the merge is negative")
    drawn = max(map(sum, weights.tolist())) * denominator / above.denominator
    require(kept + drawn <= 1, "the merge overdraws its sources")
    return experiment


def conclude(data: Data) -> Theorem:
    model, bound = model_of(data["model"]), fmpq(data["bound"])
    experiment = fixed_point(data, model.levels[0], symmetry(data["symmetry"], model.levels))
    reached = chi_square(experiment, model.levels[0].pi, up=False)
    require(bound <= reached, "the experiment is less informative than the stated bound")
    return remembers(model, bound, experiment)
