"""What a model means, and the words that state it."""

from typing import NamedTuple

from flint import fmpq, fmpq_mat

from . import Data, decimal, listed, require
from .degree import Degree, is_law


class Factor(NamedTuple):
    """With this probability a branch is this channel, from a parent to its children jointly."""

    probability: fmpq
    children: int
    matrix: fmpq_mat


class Level(NamedTuple):
    """A vertex whose state has the law `pi` has a random number of independent random branches."""

    degree: Degree
    factors: list[Factor]
    pi: list[fmpq]
    child_states: int


class Model(NamedTuple):
    words: str
    levels: list[Level]  # from the leaves up
    steady: bool  # if so there is one level, which repeats at every depth
    edges: bool = False  # if so every factor has one child and preserves pi: it is no field
    lam: fmpq | None = None  # set where the words name the channel lam I + (1 - lam) 1 pi^T


def identity(size: int) -> fmpq_mat:
    return fmpq_mat([[int(a == b) for b in range(size)] for a in range(size)])


def damped(matrix: fmpq_mat, t: fmpq, pi: list[fmpq]) -> fmpq_mat:
    """t M + (1 - t) 1 pi^T. For 0 <= t <= 1 it passes on no more information than M."""
    return t * matrix + (1 - t) * fmpq_mat([pi] * len(pi))


def resampling(matrix: fmpq_mat, pi: list[fmpq]) -> fmpq | None:
    """The lambda for which the matrix is lambda I + (1 - lambda) 1 pi^T, if there is one."""
    lam = matrix[0, 0] - matrix[1, 0]
    return lam if matrix == damped(identity(len(pi)), lam, pi) else None


def model_of(data: Data, depth: int | None = None) -> Model:
    """With no depth, the model must be steady. Its `family` only chooses among true wordings."""
    if data["family"] == "field":
        from .field import field

        return field(data, depth)
    degree, pi = Degree(data["degree"]), list(map(fmpq, data["pi"]))
    factors = [Factor(fmpq(p), 1, fmpq_mat(matrix)) for p, matrix in data["channels"]]
    require(len(pi) >= 2 and is_law(pi) and all(pi), "pi must be a positive law, with q >= 2")
    require(is_law([f.probability for f in factors]), "the channels' chances must be a law")
    for _, _, matrix in factors:
        require(all(map(is_law, matrix.tolist())), "each row of a channel must be a law")
        require(fmpq_mat([pi]) * matrix == fmpq_mat([pi]), "a channel does not preserve pi")
    level = Level(degree, factors, pi, len(pi))
    named = len(factors) == 1 and data["family"] in ("potts", "colouring", "f81")
    lam = resampling(factors[0].matrix, pi) if named else None
    words = f"{channel_words(data['family'], level, lam)} on {degree.words}"
    return Model(words, [level], steady=True, edges=True, lam=lam)


def channel_words(family: str, level: Level, lam: fmpq | None) -> str:
    degree, factors, pi, q = level
    if lam is not None and (family == "f81" or min(pi) != max(pi)):
        return f"the F81 channel with pi = {listed(pi)} and lambda = {lam}"
    if lam is not None:
        potts = f"the {q}-state Potts model with lambda = {lam}"
        return f"proper {q}-colourings ({potts})" if lam == fmpq(-1, q - 1) else potts
    rows = factors[0].matrix.tolist()
    if len(factors) > 1:
        law = " or ".join(f"M = {listed(m.tolist())} with chance {p}" for p, _, m in factors)
        return f"edges that carry, in the observer's sight, {law}, with pi = {listed(pi)},"
    if family == "hard-core" and degree.regular and rows[1] == [1, 0] and rows[0][0]:
        w = rows[0][1] / rows[0][0]
        fugacity = decimal(w * (1 + w) ** degree.mean.p, False)
        return f"the hard-core channel with w = {w} (fugacity w (1 + w)^d, about {fugacity})"
    return f"the channel M = {listed(rows)} with pi = {listed(pi)}"


def noisier(model: Model, t: fmpq) -> str:
    """The models between this one and the one damped by t."""
    if model.lam is None:
        return f"with each channel M replaced by t M + (1 - t) 1 pi^T, for every t in [{t}, 1]"
    return "for every lambda in [{}, {}]".format(*sorted([t * model.lam, model.lam]))


def forgets(model: Model) -> str:
    """Non-reconstruction is kept by more noise on the edges, and by ignoring children."""
    means = ", and for every smaller mean" * (model.levels[0].degree.finite is None)
    others = f", and {noisier(model, fmpq(0))}" * model.edges
    return f"Non-reconstruction holds for {model.words}{others}{means}."
