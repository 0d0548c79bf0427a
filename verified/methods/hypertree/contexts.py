"""How much an atom inside a factor will reveal, once it has met the other children.

A mesh needs this to know where points pay. It is only a guide: no proof depends on it.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

SAMPLES = 128  # enough to meet, a few times, other children that all agree
CHUNK = 1 << 18  # numbers at a time, to stay in the processor's cache


@dataclass(frozen=True)
class Children:
    """The survey of a child. `action` is the group's on its states, and `pi` their chances."""

    vectors: np.ndarray
    weights: np.ndarray
    action: np.ndarray
    pi: np.ndarray

    @cached_property
    def images(self) -> np.ndarray:
        return self.vectors[:, self.action].reshape(-1, len(self.pi))

    @cached_property
    def image_weights(self) -> np.ndarray:
        return np.repeat(self.weights / len(self.action), len(self.action))

    def contexts(self, tensor: np.ndarray, count: int) -> np.ndarray:
        """A map's matrix on one atom, for each of some samples of `count` other children.

        `tensor` is indexed by the parent's state, that atom's, and the others' joint state.
        """
        chances = self.images @ self.pi
        ends = np.cumsum(self.image_weights * chances)
        evenly = np.searchsorted(ends, (np.arange(SAMPLES) + 0.5) / SAMPLES * ends[-1])
        atoms, random = self.images[evenly] / chances[evenly, None], np.random.default_rng(0)
        joint = np.full((SAMPLES, 1), 1 / SAMPLES)
        for _ in range(count):
            joint = (joint[:, :, None] * random.permutation(atoms)[:, None]).reshape(SAMPLES, -1)
        return np.einsum("asb,nb->nas", tensor, joint)


def revealed(contexts: np.ndarray, pi: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """For each vector, what its branches reveal in all the contexts, up to a linear term.

    A branch's atom counts as four times the variance of its square root. For a weak atom that is
    its chi-square. For a strong one it is how far the atom moves a parent that is nearly certain
    already, as parents are where a proof for a constraint problem is hardest.
    """
    flat, values = contexts.reshape(-1, vectors.shape[1]), [np.zeros(0)]
    count = max(CHUNK // len(flat), 1)
    for start in range(0, len(vectors), count):
        roots = np.sqrt(flat @ vectors[start : start + count].T)
        means = pi @ roots.reshape(len(contexts), len(pi), -1)
        values.append(-4 * np.einsum("nv,nv->v", means, means))
    return np.concatenate(values)
