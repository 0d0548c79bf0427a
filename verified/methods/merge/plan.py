"""A level in floating point, and the order in which its branches are multiplied."""

import math

import numpy as np

from verified.models.types import Degree, Level, Permutation

MAX_DEGREES = 24


def degree_law(degree: Degree) -> dict[int, float]:
    if not degree.poisson:
        return {k: float(p) for k, p in degree.law}
    mean = float(degree.poisson)
    reach = int(mean + 12 * mean**0.5 + 20)
    return {k: math.exp(k * math.log(mean) - mean - math.lgamma(k + 1)) for k in range(reach)}


def chosen_degrees(law: dict[int, float], tolerance: float) -> list[int]:
    """Few degrees, such that falling back on them ignores a share `tolerance` of the branches."""
    degrees, chances = np.array(list(law)), np.array(list(law.values()))
    used = np.minimum(degrees, 1)
    chosen: list[int] = []
    while len(chosen) < MAX_DEGREES and chances @ (degrees - used) > tolerance * chances @ degrees:
        gains = np.maximum(0, degrees[:, None] - used) * (degrees[:, None] <= degrees) @ chances
        chosen.append(int(degrees[gains.argmax()]))
        used = np.where(degrees >= chosen[-1], np.maximum(used, chosen[-1]), used)
    # The checker ignores any degree above twice the largest, so the tail may need one more.
    while chances @ (degrees * (degrees > 2 * max(chosen, default=1))) > tolerance / 100:
        chosen.append(2 * max(chosen, default=1))
    return sorted(chosen)


def addition_chain(degrees: list[int]) -> list[tuple[int, int]]:
    """Products that reach each degree, through few merges in a row."""
    merges = {1: 0}
    chain = []

    def reach(k: int) -> None:
        if k in merges:
            return
        ready = [i for i in merges if k - i in merges and 2 * i >= k]
        shallow = [i for i in ready if max(merges[i], merges[k - i]) < k.bit_length()]
        i = min(shallow, key=merges.__getitem__, default=k - k // 2)
        reach(k - i)
        reach(i)
        merges[k] = max(merges[i], merges[k - i]) + 1
        chain.append((i, k - i))

    for k in degrees:
        reach(k)
    return chain


class Plan:
    """Atoms are the rows of an array. Each stands for its images under the group."""

    def __init__(self, level: Level, group: list[Permutation], tolerance: float) -> None:
        self.group = np.array(group)
        self.pi = np.array(level.pi, float)
        self.factors = [
            (float(f.probability), f.children, np.array(f.matrix, float)) for f in level.factors
        ]
        law = degree_law(level.degree)
        self.chain = addition_chain(chosen_degrees(law, tolerance))
        self.chances = dict.fromkeys([0, 1, *map(sum, self.chain)], 0.0)
        for k, chance in law.items():
            if k <= 2 * max(self.chances):
                self.chances[max(i for i in self.chances if i <= k)] += chance
        self.chances[0] += max(0.0, 1 - sum(self.chances.values()))
        used = sum(k * chance for k, chance in self.chances.items())
        self.ignored = max(0.0, 1 - used / float(level.degree.mean)) if used else 0.0

    def most_orbits(self, pairs: int) -> int:
        """How many atoms may be kept if the products of a level are to have this many pairs."""
        return max(2, int((pairs / len(self.group) / max(1, len(self.chain))) ** 0.5))

    def branch(self, atoms: np.ndarray) -> np.ndarray:
        seen = []
        for probability, children, matrix in self.factors:
            joint = atoms
            for _ in range(children - 1):
                joint = np.kron(joint, atoms)
            seen.append(probability * joint @ matrix.T)
        return np.vstack(seen)

    def mixture(self, powers: dict[int, np.ndarray]) -> np.ndarray:
        return np.vstack([chance * powers[k] for k, chance in self.chances.items()])

    def normalised(self, atoms: np.ndarray) -> np.ndarray:
        """Left alone, an error in a state's total would grow by the degree at every level."""
        return atoms / atoms.sum(axis=0)[self.group].mean(axis=0)

    def chi_square(self, atoms: np.ndarray) -> float:
        chance = atoms @ self.pi
        return float(((atoms - chance[:, None]) ** 2 @ self.pi / np.maximum(chance, 1e-300)).sum())
