"""Reads a proof by the Kesten-Stigum bound. From a stated coefficient, it solves for a witness."""

from itertools import combinations_with_replacement, count

from flint import fmpq, fmpq_mat

from ..kernel import require
from ..kernel.matrices import deviations, positive
from ..kernel.model import Level, identity
from ..limits import MAX_COEFFICIENT, MAX_MODEL_WORK, MAX_SPECTRUM_WORK, limit
from ..reader import Node
from . import OPENING, Case
from .model import read_model
from .values import Matrix, bits, number, read_matrix


def second_moment(level: Level, pairs: list[tuple[int, int]]) -> fmpq_mat:
    """The map Phi(X) = d E sum A X A^T on symmetric matrices, whose entries are these pairs."""
    limit(len(pairs) ** 4, MAX_SPECTRUM_WORK // 10, "the work")
    total = fmpq_mat(len(pairs), len(pairs))
    for chance, deviation in deviations(level):
        m = deviation.tolist()
        square = [
            [m[a][c] * m[b][e] + (m[a][e] * m[b][c] if c != e else 0) for c, e in pairs]
            for a, b in pairs
        ]
        total += level.degree.mean * chance * fmpq_mat(square)
        length = total.numer_denom()[1].bit_length()
        limit(len(pairs) ** 3 * length * (len(pairs) + length // 16), MAX_SPECTRUM_WORK, "the work")
    return total


def witness_of(level: Level, power: int) -> tuple[Matrix, fmpq]:
    """An X and an r >= 1 with Phi(X) - r X = I. Once r is below the spectral radius, X will do."""
    states = range(len(level.pi))
    pairs = list(combinations_with_replacement(states, 2))
    phi, one = second_moment(level, pairs), identity(len(pairs))
    # Roots with no positive real part give a monic polynomial no negative coefficient.
    polynomial = (phi - one).charpoly()
    require(
        polynomial[power] < 0,
        f"the coefficient of t^{power} is not negative, so d |lambda_2|^2 > 1 is not shown",
    )
    for step in count():
        excess = fmpq(1, 2**2**step) if step else fmpq(0)
        if polynomial(excess):
            solved = (phi - (1 + excess) * one).solve(fmpq_mat([[int(a == b)] for a, b in pairs]))
            entries = dict(zip(pairs, solved.numer_denom()[0].entries(), strict=True))
            witness = [[entries[min(a, b), max(a, b)] for b in states] for a in states]
            if not positive(-fmpq_mat(witness), False):
                break
    return witness, 1 + excess


def read(document: Node) -> Case:
    given, model = read_model(document["model"])
    level, q = model.levels[0], len(model.levels[0].pi)
    if "coefficient" in document:
        power = document.only(*OPENING, "coefficient")["coefficient"].count(0, MAX_COEFFICIENT)
        witness, growth = witness_of(level, power)
    else:
        witness = read_matrix(document.only(*OPENING, "witness", "growth")["witness"], q, q)
        growth = number(document["growth"]) if "growth" in document else fmpq(1)
        length = bits(witness) + bits([level.pi]) + sum(bits(f.matrix) for f in level.factors)
        limit(q**4 * length, MAX_MODEL_WORK, "the work")
    account = [
        "the map X -> d E sum A X A^T, where each A is a child's channel less 1 pi^T, has spectral"
        " radius above 1; for one channel, that is d |lambda_2|^2 > 1"
    ]
    data = {"model": given, "witness": witness, "growth": growth}
    return Case("reconstruction", data, lambda _: account)
