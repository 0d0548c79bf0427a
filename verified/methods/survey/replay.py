"""The surveys of a verified certificate, level by level, in floats for pictures."""

import os
from pathlib import Path

import numpy as np

from checker.kernel.skeleton import BITS
from checker.verdict import check
from verified.core.errors import NoProof
from verified.methods.measures import chi_squares
from verified.models import Model, load_model

from .closing import closing_rule


class Replay:
    """`bounds` are on chi-square at depths 1, 2, ...; below `basin` the closing rule contracts."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        theorem = check(Path(path).read_bytes(), snapshots=True).theorem
        self.bounds: list[float] = []
        self._levels = []
        for shot in theorem.snapshots if theorem else ():
            pi = np.array([float(p) for p in shot.pi])
            points = [[int(x) / int(shot.denominator) for x in v] for v in shot.points]
            vectors = np.vstack([points, np.eye(len(pi))])
            held = np.array([int(c) for c in shot.weights], float) / 2.0**BITS
            masses = np.append(held, [float(x) for x in shot.deficit])
            while len(self.bounds) < shot.depth:
                self.bounds.append(float(masses @ chi_squares(vectors, pi)))
                self._levels.append((vectors, masses, pi, shot.group))
        model = load_model(path)
        try:
            self.basin = closing_rule(model).basin if isinstance(model, Model) else None
        except NoProof:
            self.basin = None

    def survey(self, depth: int) -> tuple[np.ndarray, np.ndarray]:
        """The posteriors of the root, a row each, and their probabilities."""
        vectors, masses, pi, group = self._levels[depth - 1]
        images, where = np.unique(
            vectors[:, group].reshape(-1, len(pi)), axis=0, return_inverse=True
        )
        shares = np.bincount(where.ravel(), np.repeat(masses / len(group), len(group)))
        chances = images @ pi
        return images * pi / chances[:, None], shares * chances
