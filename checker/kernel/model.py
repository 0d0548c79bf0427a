"""What a model means: its degrees, its channels and its symmetries, and the words that state it."""

from math import factorial
from operator import index
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpq_poly

from . import Data, decimal, listed, require

Group = list[tuple[int, ...]]  # permutations, which act by (g w)_a = w_(g a)


def is_law(chances: list[fmpq]) -> bool:
    return sum(chances) == 1 and min(chances) >= 0


def exp_bounds(x: fmpq) -> tuple[fmpq, fmpq]:
    """Rationals below and above e^x."""
    halvings = abs(x).ceil().bit_length()
    y, grain = abs(x) / 2**halvings, 2**128
    low = sum((y**k / factorial(k) for k in range(32)), fmpq(0))
    high = low + 2 * y**32 / factorial(32)  # y < 1, so each later term is under half the last
    for _ in range(halvings):
        low, high = fmpq((low**2 * grain).floor(), grain), fmpq((high**2 * grain).ceil(), grain)
    return (low, high) if x >= 0 else (1 / high, 1 / low)


class Degree:
    """From a list of the chances of 0, 1, ... children, or from the mean of a Poisson law."""

    def __init__(self, data: Data) -> None:
        self.finite = fmpq_poly(data) if isinstance(data, list) else None  # the generating function
        self.mean = fmpq(data) if self.finite is None else self.finite.derivative()(1)
        self.regular = self.finite is not None and self.finite.leading_coefficient() == 1
        if self.finite is None:
            require(self.mean > 0, "the mean of a Poisson law must be positive")
            self.words = f"the Poisson({self.mean}) Galton-Watson tree"
        else:
            law = self.finite.coeffs()
            require(is_law(law), "the chances of the degrees must be non-negative and sum to 1")
            chances = ", ".join(f"{k} with chance {p}" for k, p in enumerate(law) if p)
            varied = f"the Galton-Watson tree whose number of children is {chances}"
            self.words = f"the {self.mean}-ary tree" if self.regular else varied

    def below(self, count: int) -> list[fmpq]:
        """Lower bounds on the chances of 0, 1, ... count - 1 children; exact for a finite law."""
        if self.finite is not None:
            return [self.finite[k] for k in range(count)]
        chances = [exp_bounds(-self.mean)[0]]
        for k in range(1, count):
            chances.append(chances[-1] * self.mean / k)
        return chances[:count]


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


def generated(generators: Group, size: int) -> Group:
    """The elements of the group, in the order in which they are numbered from 0."""
    for g in generators:
        require(sorted(g) == list(range(size)), f"{list(g)} is not a permutation of the states")
    group = [tuple(range(size))]
    for h in group:
        group += {tuple(h[a] for a in g) for g in generators}.difference(group)
    return sorted(group)


def commutes(matrix: fmpq_mat, g: tuple[int, ...], operands: Group) -> bool:
    """Whether M[g a, (h_1 b_1, h_2 b_2, ...)] = M[a, (b_1, b_2, ...)] for all states."""
    rows, columns = matrix.tolist(), [0]
    for h in operands:
        columns = [c * len(h) + b for c in columns for b in h]
    return rows == [[rows[a][c] for c in columns] for a in g]


def symmetry(data: Data, levels: list[Level]) -> Group:
    """The generators. An experiment that they preserve is still preserved one level up."""
    generators = [tuple(map(index, g)) for g in data]
    for g in generators:
        for _, factors, pi, _ in levels:
            kept = all(commutes(matrix, g, [g] * children) for _, children, matrix in factors)
            require(kept and [pi[a] for a in g] == pi, f"{list(g)} is not a symmetry of the model")
    return generators
