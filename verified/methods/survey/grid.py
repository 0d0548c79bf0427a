"""Splits vectors onto a grid: those exponents of a lattice that are worth a base point."""

from dataclasses import dataclass

import numpy as np

from .lattice import Lattice

# Each is the number of grid values before the spacing doubles; the last never doubles.
DENSITIES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 64, 90, 128, 200, 400, 8192)


@dataclass(frozen=True)
class Rows:
    """Each vector as q weighted lattice points. A weight is a whole multiple of 2^-bits."""

    exponents: np.ndarray
    weights: np.ndarray


def whole_weights(shares: np.ndarray, bits: int) -> np.ndarray:
    """The margins cover the floats' error, so that the exact inequality holds."""
    return np.floor((shares * (1 - 1e-14) - 1e-15) * 2.0**bits).clip(min=0)


class Grid:
    """Fine near the centre, where the mass ends up, and ever coarser towards the boundary."""

    def __init__(self, lattice: Lattice, pi: np.ndarray, reach: float) -> None:
        """The grid goes down at least to the coordinate `reach`."""
        self.lattice, self.pi, self.density = lattice, pi, DENSITIES[0]
        self.top = min(lattice.top, 1 + int(-np.log(reach) / lattice.step))

    def fit(self, vectors: np.ndarray, weights: np.ndarray, allowed: float, leeway: float) -> bool:
        """Refine until the information added, beyond the lattice's own, is at most `allowed`.

        Returns whether it changed, which it does only past `leeway` times that. It never coarsens.
        """
        largest = vectors.max(axis=1, keepdims=True)
        joint = vectors * self.pi
        chance = np.maximum(joint.sum(axis=1, keepdims=True), 1e-300)
        stake = (weights[:, None] * largest * self.pi * (1 - joint / chance)).ravel()
        x = (vectors / np.maximum(largest, 1e-300)).ravel()
        x, stake = x[x > 0], stake[x > 0]
        # The error of a coordinate is linear in x between lattice values, so bins lose nothing.
        cell = np.minimum(-np.log(x) / self.lattice.step, self.lattice.top).astype(int)
        totals = np.bincount(cell, stake)
        means = np.bincount(cell, stake * x)[totals > 0] / totals[totals > 0]

        def added(density: int, top: int) -> float:
            values = self.lattice.powers[self._exponents(density, top)][::-1]
            chord = np.interp(means, values, values * np.log(np.maximum(values, 1e-300)))
            return 2 * float(totals[totals > 0] @ chord)

        most, before = self.lattice.top, (self.density, self.top)
        least = added(DENSITIES[-1], most)
        if added(*before) <= least + leeway * allowed:
            return False
        self.density = next(
            n for n in DENSITIES if n >= self.density and added(n, most) <= least + 0.6 * allowed
        )
        limit = added(self.density, most) + 0.2 * allowed
        tops = [self.top, *self._exponents(self.density, most)[:-1].tolist()]
        self.top = next(n for n in tops if n >= self.top and added(self.density, n) <= limit)
        return (self.density, self.top) != before

    def _exponents(self, density: int, top: int) -> np.ndarray:
        values = [0]
        while (last := values[-1]) < top:
            doublings = min(last // density, max(last, 1).bit_length() - 1)
            values.append(last + (1 << doublings))
        return np.array([*values[:-1], top, self.lattice.zero])

    def rows(self, vectors: np.ndarray, bits: int) -> Rows:
        """Scale the largest coordinate to 1, and move the others down one at a time."""
        q, powers = self.lattice.q, self.lattice.powers
        largest = vectors.max(axis=1, keepdims=True)
        x = vectors / np.maximum(largest, 1e-300)
        grid = self._exponents(self.density, self.top)
        cell = np.clip(np.searchsorted(-powers[grid], -x, side="right") - 1, 0, len(grid) - 2)
        above, below = grid[cell], grid[cell + 1]
        fall = np.clip((powers[above] - x) / (powers[above] - powers[below]), 0, 1)
        order = np.argsort(-fall, axis=1, kind="stable")
        falls = np.take_along_axis(fall, order, axis=1)
        shares = -np.diff(falls, axis=1, prepend=1) * largest
        moved = np.argsort(order, axis=1)[:, None, :] < np.arange(q)[None, :, None]
        return Rows(
            np.where(moved, below[:, None, :], above[:, None, :]), whole_weights(shares, bits)
        )
