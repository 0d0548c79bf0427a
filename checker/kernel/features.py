"""Estimators with stated means and any number of entries, at every depth or at one."""

from operator import mul

from flint import fmpq, fmpq_mat

from . import Data, Theorem, require
from .model import Model, model_of
from .moments import ascend, stated
from .reconstruction import remembers


def chi_square(held: list[fmpq_mat], pi: list[fmpq]) -> fmpq:
    """A posterior probability has at least the mean square of its projection on the entries."""
    means = fmpq_mat([h.tolist()[0] for h in held])
    squares = means * sum(map(mul, pi, held), 0 * held[0]).solve(means.transpose())
    return sum(p * squares[b, b] for b, p in enumerate(pi)) - 1


def at_depth(data: Data, model: Model) -> fmpq:
    """Each stage follows from the one before. Any stage holds at the leaves, which are seen."""
    stages = data["merges"]["levels"]
    require(data["measure"] == "chi-square", "moments bound chi-square only")
    require(model.steady, "moments need the same level all the way down")
    require(data["model"]["leaves"] is None, "moments need exact leaves")
    require(len(stages) == data["depth"] + 1, "there must be one stage for each height")
    held = [stated(stage["means"], stage["variances"]) for stage in stages]
    for below, above, stage in zip(held, held[1:], stages[1:], strict=False):
        ascend(below, above, model, stage)
    return chi_square(held[-1], model.levels[0].pi)


def conclude(data: Data) -> Theorem:
    model, held = model_of(data["model"]), stated(data["means"], data["variances"])
    ascend(held, held, model, data)
    return remembers(model, chi_square(held, model.levels[0].pi))
