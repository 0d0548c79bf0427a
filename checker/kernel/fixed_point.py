"""Reconstruction, from an informative experiment that every depth of the tree can imitate."""

from flint import fmpq, fmpq_mat

from . import Data, Theorem, require
from .merge import ascend, atoms, images, merge, spare
from .model import Level, model_of
from .reconstruction import remembers
from .skeleton import Experiment, chi_square
from .symmetry import symmetry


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
