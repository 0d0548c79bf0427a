"""Bounds on a measure at one depth: from above by a survey, and from below by merges.

Each measure sums a convex, 1-homogeneous function of the atoms.
"""

from itertools import product
from operator import index, mul

from flint import fmpq, fmpq_mat

from . import Data, Theorem, decimal, require
from .merge import ascend, atoms, fixed_point, spare
from .model import Model, identity, model_of, symmetry
from .skeleton import Experiment, chi_square
from .survey import Program, closing

DECAY = 100_000  # levels of decay past these are not counted, which only weakens the bound


def total_variation(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    (rows, denominator, group), pairs = experiment, list(product(range(len(pi)), repeat=2))
    gap = {(a, b): sum(abs(w[a] - w[b]) for w in rows) for a, b in pairs}
    largest = max(sum(gap[g[a], g[b]] for g in group) for a, b in pairs)
    return fmpq(largest, 2 * denominator * len(group))


def guess(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    return sum(max(map(mul, pi, w)) for w in experiment.rows) / experiment.denominator


def lipschitz(spare: list[fmpq], pi: list[fmpq]) -> fmpq:
    return 2 * max(spare) / min(pi)


def measure(name: str, pi: list[fmpq], upper: fmpq) -> tuple:
    """Its words; its value, from above or below; the most that it gains when atoms are rounded
    down; and a chi-square at which it is at most `upper`, by Cauchy-Schwarz or by I <= chi-square.
    """
    if name == "mutual-information":
        from .information import mutual_information, one_bit

        return "the mutual information in nats", mutual_information, one_bit, upper
    spread, excess = sum(1 / p for p in sorted(pi)[:2]), upper - max(pi)
    gap = "the largest total variation between two values of the root"
    best = "the probability of guessing the root"
    return {
        "chi-square": ("the chi-square information", chi_square, lipschitz, upper),
        "total-variation": (gap, total_variation, lipschitz, 4 * upper * abs(upper) / spread),
        "guess": (best, guess, lipschitz, 4 * excess * abs(excess)),
    }[name]


def imitation(data: Data, model: Model, depth: int, leaves: fmpq_mat, step: Data) -> Experiment:
    """Atoms that are a merge of the truth at this depth, or lie below those of such a merge."""
    generators = symmetry(data["symmetry"], model.levels)
    if data["from"] == "nothing":
        return atoms(fmpq_mat([[1] * len(model.levels[-1].pi)]), generators)
    if data["from"] == "fixed-point":
        require(model.steady, "a fixed point needs the same level all the way down")
        return fixed_point(data, model.levels[0], generators, step)
    require(len(data["levels"]) == depth, "there must be one merge for each level")
    held = atoms(leaves, generators)
    for height, steps in enumerate(data["levels"]):
        level = model.levels[0 if model.steady else height]
        held = step(held, level, steps, generators, index(data["bits"]))
    return held


def bounds(data: Data, program: Program, below: Experiment, known: fmpq | int = 0) -> Theorem:
    """From the survey, and from atoms as `imitation` makes them or a lower bound already known."""
    model, depth, upper = program.model, index(data["depth"]), fmpq(data["upper"])
    pi, lower, (root, record) = model.levels[-1].pi, fmpq(data["lower"]), program.run()
    name, value, allowance, enough = measure(data["measure"], pi, upper)
    # With one level all the way down, exact leaves say more the nearer they are.
    whole = root.depth == depth and data["closing"] is None
    require(whole or (model.steady and root.depth <= depth), "the survey must end at the root")
    if data["closing"] is None:
        holds = value(root.experiment(), pi, True) <= upper
    else:
        bound, rate = closing(data["closing"], model, root)
        holds = bound * rate ** min(depth - root.depth, DECAY) <= enough
    require(holds, "the stated upper bound is below the one proved")
    reached = max(known, value(below, pi, False) - allowance(spare(below), pi))
    require(lower <= reached, "the merge does not reach the stated lower bound")
    ends = f"is at least {decimal(lower, False)} and at most {decimal(upper, True)}"
    facts = {"depth": depth, "measure": data["measure"], "lower": lower, "upper": upper}
    return Theorem("bound", f"For {model.words}, at depth {depth}, {name} {ends}.", facts, record)


def conclude(data: Data) -> Theorem:
    model = model_of(data["model"], depth := index(data["depth"]))
    below = imitation(data["merges"], model, depth, identity(model.levels[0].child_states), ascend)
    return bounds(data, Program(data, model), below)
