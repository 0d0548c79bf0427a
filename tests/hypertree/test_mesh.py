from fractions import Fraction
from functools import partial
from itertools import permutations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from verified.methods.hypertree.mesh import ONE, Mesh, MeshSplitter
from verified.methods.measures import chi_squares

BITS = 40
ACTIONS = [
    [(0, 1)],
    [(0, 1), (0, 1)],
    [(0, 1, 2), (2, 1, 0)],
    list(permutations(range(3))),
    [(0, 1, 2, 3), (1, 2, 0, 3), (2, 0, 1, 3)],
]


def refined(action, seed, allowed):
    """Forty vectors, some on the boundary, and their table."""
    mesh, random = Mesh(action), np.random.default_rng(seed)
    vectors = random.random((40, mesh.states)) * (random.random((40, mesh.states)) < 0.8)
    potential = partial(chi_squares, pi=np.full(mesh.states, 1 / mesh.states))
    pieces = mesh.split(vectors, potential)
    mesh.refine(pieces, np.full(40, 1 / 40), allowed)
    return mesh, vectors, potential, MeshSplitter(pieces, BITS)


@given(st.sampled_from(ACTIONS), st.integers(0, 1000), st.sampled_from([1e-1, 1e-3, 1e-5]))
def test_a_row_falls_short_of_its_vector_by_rounding_alone(action, seed, allowed):
    _, vectors, potential, table = refined(action, seed, allowed)
    left = np.array([[Fraction(x) for x in vector] for vector in vectors])
    revealed = 0
    for row, share, column, move in zip(
        table.row, table.shares, table.column, table.moves, strict=True
    ):
        point = table.onto.coordinates[column][list(action[move])]
        left[row] -= [Fraction(share) * int(x) / ONE for x in point]
        revealed += share * potential(point / ONE)
    assert 0 <= left.min() <= left.max() < 1e-10
    assert revealed - potential(vectors).sum() <= 40 * allowed


@given(st.sampled_from(ACTIONS), st.integers(0, 1000))
def test_the_points_make_a_skeleton_that_serves_other_vectors_too(action, seed):
    mesh, vectors, potential, _ = refined(action, seed, 1e-3)
    points = mesh.every_point()
    assert (points.coordinates.max(axis=1) == ONE).all()
    orbits = {min(tuple(point[list(g)]) for g in action) for point in points.coordinates}
    assert len(orbits) == len(points.keys)
    assert np.isin(mesh.keys(mesh.split(vectors**3, potential).points), points.keys).all()
