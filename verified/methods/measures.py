"""What an experiment says about the root, by each measure that a certificate may name.

Atoms are the rows of an array, of floats or of fractions. Under a group, each stands for its
images, which share its mass equally.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

Group = Sequence[Sequence[int]] | np.ndarray
TINY = 1e-300  # divides in place of 0


def chi_squares(atoms: np.ndarray, pi: np.ndarray) -> np.ndarray:
    """Each atom's part of chi-square."""
    chance = atoms @ pi
    return (atoms - chance[..., None]) ** 2 @ pi / np.where(chance > 0, chance, 1)


def informations(atoms: np.ndarray, pi: np.ndarray) -> np.ndarray:
    """Each atom's part of the mutual information, in nats."""
    atoms, pi = np.asarray(atoms, float), np.asarray(pi, float)
    chance = atoms @ pi
    u = atoms / np.maximum(chance, TINY)[..., None] - 1
    # Taking u away changes no sum, and keeps the digits of an atom that says little.
    return chance * (((1 + u) * np.log1p(np.where(u > -1, u, 0)) - u) @ pi)


def _total_variation(atoms: np.ndarray, pi: np.ndarray, group: Group) -> float:
    gaps = np.array([np.abs(atoms - atoms[:, [a]]).sum(axis=0) / 2 for a in range(len(pi))])
    moves = np.asarray(group)
    return (gaps[moves[:, :, None], moves[:, None, :]].sum(axis=0) / len(moves)).max()


@dataclass(frozen=True)
class Measure:
    """`value` takes atoms, pi and the group. `trivial` is the value when nothing is seen.

    Given chi-square and pi, the value is at most `excess` above the trivial one.
    """

    value: Callable[[np.ndarray, np.ndarray, Group], float]
    excess: Callable[[float, np.ndarray], float]
    trivial: Callable[[Sequence], float] = lambda pi: 0


MEASURES = {
    "chi-square": Measure(lambda atoms, pi, _: chi_squares(atoms, pi).sum(), lambda x, pi: x),
    "total-variation": Measure(
        _total_variation, lambda x, pi: sqrt(x * (1 / np.sort(pi)[:2]).sum()) / 2
    ),
    "guess": Measure(
        lambda atoms, pi, _: (atoms * pi).max(axis=1).sum(), lambda x, pi: sqrt(x) / 2, max
    ),
    "mutual-information": Measure(
        lambda atoms, pi, _: informations(atoms, pi).sum(), lambda x, pi: x
    ),
}


def measure(name: str, atoms: np.ndarray, pi: np.ndarray, group: Group) -> float:
    return float(MEASURES[name].value(atoms, pi, group))
