"""Non-reconstruction: a survey brings chi-square into the basin of a contraction."""

from flint import fmpq

from . import Data, Theorem, decimal, require
from .model import Model, forgets, model_of
from .skeleton import chi_square
from .survey import Program, Root


def closing(data: Data, model: Model, root: Root) -> tuple[fmpq, fmpq]:
    """A bound b and a rate C < 1: k levels above this survey, chi-square is at most b C^k."""
    bound, rate = fmpq(data["bound"]), fmpq(data["C"])
    reached = chi_square(root.experiment(), model.levels[0].pi, up=True)
    where = f"at depth {root.depth} chi-square, {decimal(reached, True)},"
    require(reached <= bound, f"{where} is more than stated")
    require(0 <= rate < 1, "the rate C is not in [0, 1)")
    if data["rule"] == "potts":
        from .potts import potts

        return potts(data, model, bound, rate), rate
    from .channel import channel

    return channel(data, model.levels[0], bound, rate), rate


def conclude(data: Data) -> Theorem:
    model = model_of(data["model"])
    root, record = Program(data, model).run()
    (bound, rate), depth = closing(data["closing"], model, root), root.depth
    sentence = (
        f"{forgets(model)} At every depth n >= {depth},"
        f" chi-square <= {decimal(bound, True)} * C^(n - {depth}), where C = {rate}."
    )
    facts = {"depth": depth, "bound": bound, "rate": rate}
    return Theorem("non-reconstruction", sentence, facts, record)
