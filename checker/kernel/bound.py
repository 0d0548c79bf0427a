"""Bounds at one depth: from above by a survey, and from below by merges."""

from operator import index

from flint import fmpq, fmpq_mat

from . import Data, Theorem, decimal, require
from .fixed_point import fixed_point
from .forgetting import closing
from .measures import measure
from .merge import ascend, atoms, spare
from .model import Model, identity, model_of
from .skeleton import Experiment
from .survey import Program
from .symmetry import symmetry

DECAY = 100_000  # levels of decay past these are not counted, which only weakens the bound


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


def bounds(data: Data, program: Program, below: Experiment) -> Theorem:
    """From the program's survey, and from atoms as `imitation` makes them."""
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
    reached = max(0, value(below, pi, False) - allowance(spare(below), pi))
    require(lower <= reached, "the merge does not reach the stated lower bound")
    ends = f"is at least {decimal(lower, False)} and at most {decimal(upper, True)}"
    facts = {"depth": depth, "measure": data["measure"], "lower": lower, "upper": upper}
    return Theorem("bound", f"For {model.words}, at depth {depth}, {name} {ends}.", facts, record)


def conclude(data: Data) -> Theorem:
    model = model_of(data["model"], depth := index(data["depth"]))
    below = imitation(data["merges"], model, depth, identity(model.levels[0].child_states), ascend)
    return bounds(data, Program(data, model), below)
