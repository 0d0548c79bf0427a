"""The experiments that the checker met on its way, in floats for pictures."""

from typing import Any, NamedTuple

import numpy as np

from checker.reader import read
from verified.core.certificate import Certificate
from verified.methods.measures import measure
from verified.models import load_broadcast

WEIGHT_UNIT = 2.0**60


class Experiment(NamedTuple):
    """Each row of `atoms` stands for its images under the group, which share its mass."""

    depth: int
    atoms: np.ndarray
    pi: np.ndarray
    group: np.ndarray

    def value(self, name: str) -> float:
        return measure(name, self.atoms, self.pi, self.group)

    def posteriors(self, images: bool) -> tuple[np.ndarray, np.ndarray]:
        """The posteriors of the root, a row each, and their probabilities, in rising order."""
        joint = self.atoms[self.atoms.any(axis=1)] * self.pi
        if images:
            joint = joint[:, self.group].reshape(-1, len(self.pi)) / len(self.group)
        chances = joint.sum(axis=1)
        distinct, where = np.unique(
            (joint / chances[:, None]).round(12), axis=0, return_inverse=True
        )
        chances = np.bincount(where.ravel(), chances)
        order = np.argsort(chances)
        return distinct[order], chances[order]


class Snapshots:
    def __init__(self, certificate: Certificate) -> None:
        assert certificate.verdict.theorem is not None
        self._taken = {shot.depth: shot for shot in certificate.verdict.theorem.snapshots}
        self._skeletons: dict[int, np.ndarray] = {}
        self.depths = sorted(self._taken)

    def at(self, depth: int) -> Experiment:
        shot = self._taken[depth]
        if id(shot.points) not in self._skeletons:  # the levels of a phase share theirs
            self._skeletons[id(shot.points)] = np.array(
                [[int(x) / int(shot.denominator) for x in point] for point in shot.points]
            ).reshape(-1, len(shot.pi))
        held = self._skeletons[id(shot.points)] * _floats(shot.weights)[:, None] / WEIGHT_UNIT
        atoms = np.vstack([held, np.diag(_floats(shot.deficit))])
        return Experiment(depth, atoms, _floats(shot.pi), np.array(shot.group))


def of_merge(certificate: Certificate) -> Experiment:
    """The experiment that a verified merge reproduces at every depth."""
    document, model = read(certificate.data), load_broadcast(certificate.verdict.model)
    listed, q = document["fixed-point"]["experiment"], model.level.q
    unit = int(listed["denominator"].text())
    atoms = np.array([int(x) / unit for x in listed["data"].text().split()]).reshape(-1, q)
    moves = [[int(a.text()) for a in generator] for generator in document["symmetry"]]
    group = {tuple(range(q))}
    while new := {tuple(g[a] for a in move) for g in group for move in moves} - group:
        group |= new
    return Experiment(0, atoms, _floats(model.level.pi), np.array(sorted(group)))


def _floats(numbers: Any) -> np.ndarray:
    return np.fromiter(map(float, numbers), float)
