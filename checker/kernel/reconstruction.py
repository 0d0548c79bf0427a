"""The sentence for reconstruction, and its proof above the Kesten-Stigum bound."""

from flint import fmpq, fmpq_mat

from . import Data, Theorem, decimal, require
from .matrices import deviations, positive
from .model import Model, model_of


def remembers(model: Model, bound: fmpq | None, working: Data = None) -> Theorem:
    """An observer may ignore children, so a larger Poisson mean remembers too."""
    means = ", and for every larger mean" * (model.levels[0].degree.finite is None)
    why = ". This rests on the Kesten-Stigum theorem, whose hypothesis is verified exactly"
    if bound is not None:
        require(bound > 0, "the bound must be positive")
        why = f": at every depth the chi-square information is at least {decimal(bound, up=False)}"
    sentence = f"Reconstruction holds for {model.words}{means}{why}."
    return Theorem("reconstruction", sentence, {"lower": bound}, working)


def conclude(data: Data) -> Theorem:
    """If Phi(X) > r X with r >= 1, and X is positive on some vector, then Phi^n(X) grows."""
    model, witness, rate = model_of(data["model"]), fmpq_mat(data["witness"]), fmpq(data["growth"])
    level, gain = model.levels[0], -rate * witness
    for chance, matrix in deviations(level):
        gain += level.degree.mean * chance * matrix * witness * matrix.transpose()
    grows = rate >= 1 and witness == witness.transpose() and positive(gain, strictly=True)
    require(grows and not positive(-witness, False), "the witness does not show any growth")
    return remembers(model, None)
