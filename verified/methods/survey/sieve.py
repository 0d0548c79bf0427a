"""Which of a product's points are worth a place in a skeleton. The others fall to the corners."""

import numpy as np

from verified.methods.measures import chi_squares, informations

from .lattice import Survey

HEADROOM = 0.6  # a skeleton grows until it loses this share of its allowance, so that it lasts


def hidden(vectors: np.ndarray, pi: np.ndarray) -> np.ndarray:
    """The chi-square that each vector would gain if it were split into corners."""
    return vectors @ (1 - pi) - chi_squares(vectors, pi)


class Sieve:
    """For any weights on the points `keys`. `gains` is what the fall of each would add."""

    def __init__(self, whole: Survey, pi: np.ndarray) -> None:
        self.keys, vectors = whole.keys, whole.vectors
        # Information sees more of the loss near a corner, and chi-square more at a rare state.
        self.gains = np.maximum(
            hidden(vectors, pi),
            2 * (vectors @ (-pi * np.log(pi)) - informations(vectors, pi)),
        )
        self.corners = np.isin(self.keys, whole.lattice.corners)
        self.kept = np.zeros(0, np.int64)

    def __call__(self, whole: Survey, kept: np.ndarray) -> tuple[Survey, float]:
        """The survey on `kept`, and what the fall of the other points adds."""
        if kept is not self.kept:
            places = np.searchsorted(kept, self.keys).clip(max=len(kept) - 1)
            # As the checker does, this leaves the corners themselves to the deficit.
            self.inside = np.flatnonzero((kept[places] == self.keys) & ~self.corners)
            self.kept, self.places, self.losses = (
                kept,
                places[self.inside],
                self.gains * ~self.corners,
            )
            self.losses[self.inside] = 0
        weights = np.zeros(len(kept))
        weights[self.places] = whole.weights[self.inside]
        return Survey(whole.lattice, kept, weights), float(whole.weights @ self.losses)

    def widened(self, whole: Survey, allowed: float) -> np.ndarray:
        """The points last kept, and enough of the others to lose less than `allowed`."""
        costs = whole.weights * self.losses
        order = np.argsort(costs)
        needed = order[np.cumsum(costs[order]) > HEADROOM * allowed]
        return np.union1d(self.kept, self.keys[needed])
