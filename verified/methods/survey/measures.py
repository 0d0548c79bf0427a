"""Measures of a survey, in floats."""

from itertools import combinations

import numpy as np

from .lattice import Survey


def chi_squares(vectors: np.ndarray, pi: np.ndarray) -> np.ndarray:
    """Each atom's part of chi-square."""
    chance = vectors @ pi
    return (vectors - chance[..., None]) ** 2 @ pi / np.maximum(chance, 1e-300)


def measure(name: str, survey: Survey, pi: np.ndarray) -> float:
    atoms = np.vstack([survey.vectors * survey.weights[:, None], np.diag(survey.deficit)])
    if name == "chi-square":
        return float(chi_squares(atoms, pi).sum())
    if name == "guess":
        return float((atoms * pi).max(axis=1).sum())
    gaps = np.array([np.abs(atoms - atoms[:, [a]]).sum(axis=0) / 2 for a in range(len(pi))])
    group = np.array(survey.lattice.group)
    pairs = combinations(range(len(pi)), 2)
    return max((float(gaps[group[:, a], group[:, b]].mean()) for a, b in pairs), default=0.0)
