"""Bounds at one depth: from above by a survey, and from below by merges."""

from operator import index

from flint import fmpq, fmpq_mat

from . import Data, Theorem, decimal, require
from .fixed_point import fixed_point
from .forgetting import closing
from .measures import measure
from .merge import ascend, atoms, spare
from .model import Model, damped, identity, model_of, noisier
from .skeleton import Experiment
from .survey import Program
from .symmetry import symmetry

DECAY = 100_000  # levels of decay past these are not counted, which only weakens the bound


def imitation(data: Data, model: Model, depth: int, leaves: Data, step: Data) -> Experiment:
    """Atoms that are a merge of the truth at this depth, or lie below those of such a merge."""
    generators, q = symmetry(data["symmetry"], model.levels), model.levels[0].child_states
    if data["from"] == "nothing":
        return atoms(fmpq_mat([[1] * len(model.levels[-1].pi)]), generators)
    if data["from"] == "fixed-point":
        require(model.steady and leaves is None, "a fixed point needs one level, and exact leaves")
        return fixed_point(data, model.levels[0], generators, step)
    # Hidden leaves say less than any others, and no more at a lesser depth.
    count, hidden = len(data["levels"]), data["from"] == "hidden"
    short = hidden and model.steady and count < depth
    require(count == depth or short, "there must be one merge for each level")
    seen = identity(q) if leaves is None else fmpq_mat(leaves).transpose()
    held = atoms(fmpq_mat([[1] * q]) if hidden else seen, generators)
    for height, steps in enumerate(data["levels"]):
        level = model.levels[0 if model.steady else height]
        held = step(held, level, steps, generators, index(data["bits"]))
    return held


def conclude(data: Data) -> Theorem:
    given, depth = data["model"], index(data["depth"])
    upper, lower, signal = (fmpq(data[key]) for key in ("upper", "lower", "signal"))
    model, program, step = model_of(given, depth), Program, ascend
    if given["side"] is not None or given["leaves"] is not None:
        from .observed import observed

        model, program, step = observed(data, model)
    pi = model.levels[-1].pi
    name, value, allowance, enough = measure(data["measure"], pi, upper)
    root, record = program(data, model).run()
    # With one level all the way down, exact leaves say more the nearer they are.
    nearer = model.steady and data["start"] is None and root.depth <= depth
    require(root.depth == depth or nearer, "the survey must end at the root")
    if data["closing"] is None:
        holds = value(root.experiment(), pi, True) <= upper
    else:
        require(nearer and given["side"] is None, "no closing rule serves this model")
        bound, rate = closing(data["closing"], model, root)
        holds = bound * rate ** min(depth - root.depth, DECAY) <= enough
    require(holds, "the stated upper bound is below the one proved")
    # More noise on the edges only lowers a measure, so both bounds hold for the models between.
    others = f" Both bounds hold {noisier(model, signal)}." * (signal != 1)
    if others:
        require(model.edges and 0 <= signal < 1, "the signal needs edges, and to lie in [0, 1]")
        noisy = [f._replace(matrix=damped(f.matrix, signal, pi)) for f in model.levels[0].factors]
        model = model._replace(levels=[model.levels[0]._replace(factors=noisy)])
    below = imitation(data["merges"], model, depth, given["leaves"], step)
    reached = max(0, value(below, pi, False) - allowance(spare(below), pi))
    require(lower <= reached, "the merge does not reach the stated lower bound")
    ends = f"at least {decimal(lower, False)} and at most {decimal(upper, True)}"
    facts = {"depth": depth, "measure": data["measure"], "signal": signal}
    sentence = f"For {model.words}, at depth {depth}, {name} is {ends}.{others}"
    return Theorem("bound", sentence, {**facts, "lower": lower, "upper": upper}, record)
