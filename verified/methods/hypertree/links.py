"""Takes the children's survey through the links of one factor, to the survey of a branch."""

from functools import partial, reduce
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np

from verified.methods.chains import chain
from verified.methods.levels import BRANCH
from verified.methods.survey.lattice import Survey
from verified.methods.survey.splitter import Splitter
from verified.methods.survey.writer import SurveyWriter, image_name
from verified.models.types import Factor

from .contexts import Children, revealed
from .mesh import Mesh, MeshSplitter

if TYPE_CHECKING:
    from .phase import ChainPhase

CHILD = "child"  # the children's short skeleton
MESH_COST = 10  # of an entry, over one onto a lattice; more where a simplex has many edges


class ChainEdge:
    """One factor of a phase. Each link but the last lands on a mesh, and the last on the lattice.

    `weight` is how much of the root's mass depends on the factor.
    """

    def __init__(self, phase: "ChainPhase", name: str, factor: Factor, weight: float) -> None:
        self.phase, self.weight = phase, weight
        self.links = links = chain(factor, phase.lattice.group)
        self.taken = min(factor.children - 1, 1)  # children, by each link
        self.names = [f"{name}-link{n + 1}" for n in range(len(links))]
        self.matrices = [np.array(link.matrix, float) for link in links]
        self.meshes = [Mesh(link.action) for link in links[:-1]]
        self.tables: list[Any] = []

    def __call__(self, children: Children) -> tuple[Survey, float]:
        """The branch, and about how much the meshes add to what the root reveals."""
        vectors, weights, added = children.vectors, children.weights, 0.0
        for n in range(len(self.meshes)):
            masses = self._masses(weights, children)
            table = self._onto_mesh(n, vectors, masses, children)
            vectors, weights = table.onto.vectors, table.split(masses)
            added += masses @ table.gain
        if len(self.tables) < len(self.links):
            images = self._images(-1, vectors, children)
            self.tables.append(Splitter(images, self.phase.grids[BRANCH], self.phase.bits))
        branch = self.phase.split(self.tables[-1], self._masses(weights, children), self.weight)
        return branch, self.weight * float(added)

    def _onto_mesh(
        self, n: int, vectors: np.ndarray, masses: np.ndarray, children: Children
    ) -> MeshSplitter:
        masses, allowed = self.weight * masses, self.phase.link_allowed
        if self.phase.fitting and self.tables[n:] and masses @ self.tables[n].gain > allowed:
            self.phase.regridded = True
            del self.tables[n:]
        if n == len(self.tables):
            potential = partial(revealed, self._contexts(n, children), self.phase.pi)
            pieces = self.meshes[n].split(self._images(n, vectors, children), potential)
            self.meshes[n].refine(pieces, masses, allowed)
            self.tables.append(MeshSplitter(pieces, self.phase.bits))
        return self.tables[n]

    def _masses(self, weights: np.ndarray, children: Children) -> np.ndarray:
        """Of a link's sources: each listed point so far, with each image of a child's point."""
        later = [children.image_weights] * self.taken
        return reduce(np.multiply.outer, later, weights).ravel()

    def _images(self, n: int, vectors: np.ndarray, children: Children) -> np.ndarray:
        """The value of link n on each of its sources."""
        later, matrix = [children.images] * self.taken, self.matrices[n]
        rows = len(vectors) * len(children.images) ** len(later)
        self.phase.budget.table(rows * len(matrix) * max(MESH_COST, len(matrix) ** 2 // 16))
        return reduce(np.kron, later, vectors) @ matrix.T

    def _contexts(self, n: int, children: Children) -> np.ndarray:
        """Of the links after link n, taken as one map."""
        states = self.links[n].states
        tensor = np.eye(states)[:, :, None]
        for matrix in self.matrices[n + 1 :]:
            step = matrix.reshape(len(matrix), len(tensor), -1)
            tensor = np.einsum("dcb,cse->dseb", step, tensor).reshape(len(matrix), states, -1)
        return children.contexts(tensor, len(self.links) - n - 1)

    def stated(self, tag: str) -> Any:
        """The entry of the phase's `edges`, which is the same at its first level as later."""
        if not self.meshes:
            return self.names[0] + tag
        named = zip(self.links, self.names, strict=True)
        return [{"map": link.matrix, "table": name + tag} for link, name in named]

    def write(self, writer: SurveyWriter, tag: str, count: int, branch: np.ndarray) -> None:
        """A child has `count` points, and `branch` is the keys of the last skeleton."""
        source, order = CHILD + tag, len(self.links[0].action)
        images = [image_name(j, h) for j in range(count) for h in range(order)]
        for link, name, table in zip(self.links, self.names, self.tables, strict=True):
            labels = list(map(",".join, product(map(str, range(count)), *[images] * self.taken)))
            if table is self.tables[-1]:
                writer.table(
                    name + tag, source, BRANCH + tag, table.bits, table.text(labels, branch)
                )
            else:
                writer.skeleton(name + tag, table.onto.text(), action=link.action)
                writer.table(name + tag, source, name + tag, table.bits, table.text(labels))
                source, count = name + tag, len(table.onto.keys)
