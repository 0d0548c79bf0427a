"""How far apart two atoms are, judged by what the rest of the tree can make of the difference.

A lens is the joint law of a state and of something that depends on it: the parent's state, say.
Merging loses about the squared distance between the posteriors of that something.
"""

import numpy as np

from verified.models.types import Level

from .plan import Key, Plan

DEAD = 1e-200  # the mass of an atom that counts as none
OUTCOMES = 3  # a lens keeps this many outcomes for each state, since a few fix the geometry


class Lens:
    """Distances are Hellinger's, which heeds small chances, or else `linear` as in chi-square."""

    def __init__(self, joint: np.ndarray, linear: bool = False) -> None:
        self.prior, self.linear = joint.sum(axis=0), linear
        joint = joint[joint.any(axis=1)]
        chances = joint.sum(axis=1)
        # Outcomes that say the same of the state count as one.
        laws = joint / chances[:, None]
        _, first, alike = np.unique(laws.round(12), axis=0, return_index=True, return_inverse=True)
        chances, laws = np.bincount(alike, chances), laws[first]
        telling = chances * np.abs(laws - self.prior).sum(axis=1) ** 2
        kept = np.argsort(-telling, kind="stable")[: OUTCOMES * len(self.prior)]
        self._laws, self._weights = laws[kept].T, np.sqrt(chances[kept])

    def ratios(self, atoms: np.ndarray) -> np.ndarray:
        """The atoms, each scaled to mass 1."""
        return atoms / (atoms @ self.prior + DEAD)[:, None]

    def points(self, ratios: np.ndarray) -> np.ndarray:
        """Atoms of mass 1, as points of a Euclidean space whose origin says nothing."""
        seen = ratios @ self._laws
        return (seen - 1 if self.linear else 2 * np.sqrt(seen) - 2) * self._weights


def _from_above(level: Level) -> np.ndarray:
    """The joint law of a child's state with its factor, its siblings' states and its parent's."""
    parts, states = [], level.child_states
    for factor in level.factors:
        joint = np.array(factor.matrix, float) * np.array(level.pi, float)[:, None]
        joint = float(factor.probability) * joint.reshape(-1, *[states] * factor.children)
        parts += [np.moveaxis(joint, 1 + i, -1).reshape(-1, states) for i in range(factor.children)]
    stacked = np.vstack(parts)
    return stacked / stacked.sum()


def lenses(plan: Plan, above: Level | None) -> dict[Key, Lens]:
    """A lens for each merge of a level, below the level `above` or at the root."""
    plain = np.diag(plan.pi)
    found: dict[Key, Lens] = dict.fromkeys([*plan.chances, "mixture"], Lens(plain, above is None))
    for f, (_, _, links) in enumerate(plan.factors):
        joint = plain
        for place, link in reversed(list(enumerate(links))):
            found[f, place] = Lens(joint, above is None)
            pairs = (joint @ link).reshape(len(joint), -1, plan.level.child_states)
            joint = pairs.transpose(0, 2, 1).reshape(-1, pairs.shape[1])
    last = Lens(_from_above(above)) if above else found["mixture"]
    return found | dict.fromkeys(plan.last, last)
