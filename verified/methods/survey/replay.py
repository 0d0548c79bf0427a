"""The surveys of a verified certificate, level by level, in floats for pictures."""

import os
from pathlib import Path

import numpy as np
from flint import fmpq, fmpz

from checker.field import Field
from checker.model import read_model
from checker.reader import read
from checker.skeleton import BITS
from checker.survey import MAX_LEVELS, Program
from verified.core.errors import NoProof
from verified.methods.measures import chi_squares
from verified.models import Model, load_model

from .closing import closing_rule


class Replay:
    """`bounds` are on chi-square at depths 1, 2, ...; below `basin` the closing rule contracts."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        document = read(Path(path).read_bytes())
        node = document["model"]
        checked = Field(node) if node["family"].text() == "field" else read_model(node)
        depth = int(document["depth"].text()) if "depth" in document else MAX_LEVELS
        program = Program(document, checked.levels(depth))
        self.bounds: list[float] = []
        self._levels = []
        weights = [fmpz(0)] * len(program.phases[0].start.points)
        for phase in program.phases:
            end, pi = phase.end, np.array([float(p) for p in phase.level.pi])
            points = [[float(fmpq(x, end.denominator)) for x in v] for v in end.vectors]
            vectors = np.vstack([points, np.eye(end.q)])
            for weights in phase.levels(weights, len(self.bounds)):  # noqa: B007, B020
                held = np.array([int(c) for c in weights], float) / 2.0**BITS
                masses = np.append(held, [float(x) for x in end.deficit(weights)])
                self.bounds.append(float(masses @ chi_squares(vectors, pi)))
                self._levels.append((vectors, masses, pi, end.group))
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
