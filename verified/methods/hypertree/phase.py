"""A phase whose branches come through chains, from children on a short skeleton."""

from functools import partial
from math import sqrt
from typing import Any

import numpy as np

from verified.methods.levels import BRANCH
from verified.methods.survey.budget import Budget
from verified.methods.survey.lattice import Survey, mixed
from verified.methods.survey.phase import EDGE, ENTRY, Named, Outcome, Phase, Reading, Stop
from verified.methods.survey.scales import doubt
from verified.methods.survey.writer import SurveyWriter
from verified.models.types import Level, Matrix, Permutation

from .contexts import Children, revealed
from .links import CHILD, ChainEdge
from .mesh import Mesh, MeshSplitter, Pieces

MESH_SHARE = 3.0  # what the meshes may add, over what the lattice does: they are most of the file
FEW_STATES = 3  # up to here a lattice is cheap enough to be made finer, and so make up for that
# Errors tell less on a root that is nearly certain, so the meshes may add up to this much more.
MOST_LEEWAY = 10.0
CHILD_SHARE = 0.6  # of the meshes' error, for the children's, whose points multiply every table
FITTING_LEVELS = 4  # meshes follow the survey for so many levels of a trial; later it must fit them


class ChainPhase(Phase):
    def __init__(
        self,
        level: Level,
        group: tuple[Permutation, ...],
        step: float,
        budget: Budget,
        slack: float = 1.0,
        side: Matrix | None = None,
    ) -> None:
        finer = sqrt(1 + MESH_SHARE) if level.q <= FEW_STATES else 1
        super().__init__(level, group, step / finer, budget, slack, side)
        self.child_pi = np.mean([self.pi @ np.array(m, float) for _, m in level.channels], axis=0)
        self.shares = [float(factor.probability) for factor in level.factors]
        self.edges = [
            ChainEdge(self, f"factor{k}", factor, p * self.importance[BRANCH])
            for k, (factor, p) in enumerate(zip(level.factors, self.shares, strict=True), 1)
        ]
        self.mesh = Mesh(group if len(group) > 1 else [tuple(range(level.child_states))])
        self.child_points = self.mesh.every_point()
        self.coarsenings: dict[str, tuple[np.ndarray, MeshSplitter]] = {}
        self.fitting = False

    def run(self, start: Reading, stop: Stop) -> Outcome:
        leeway = 1 / max(doubt(self.level, start.chi_square), 1 / MOST_LEEWAY)
        allowed = MESH_SHARE * leeway * self.error
        self.error += allowed
        self.child_allowed = CHILD_SHARE * allowed
        meshes = sum(len(edge.meshes) for edge in self.edges)
        self.link_allowed = (allowed - self.child_allowed) / max(meshes, 1)
        if not np.isin(start.root.keys, start.root.lattice.corners).all():
            return super().run(start, stop)
        # The corners need no other points, which on many states would be most of the rows.
        self.child_points = self.mesh.corners()
        return super().run(start, lambda bounds, last: stop(bounds, last) or True)

    def branch(self, below: Survey, done: int) -> Survey:
        self.fitting = self.trial and done < FITTING_LEVELS
        table = self._coarsening(below, EDGE if done else ENTRY)
        children = self._children(self.child_points.vectors, table.split(below.weights))
        parts, added = zip(*(edge(children) for edge in self.edges), strict=True)
        self._added += float(below.weights @ table.gain) + sum(added)
        if self.regridded:  # the factors share the branch's grid
            for edge in self.edges:
                edge.tables[-1].place()
        return mixed(self.shares, list(parts))

    def stated_edges(self, kind: str, tag: str) -> list[Any]:
        return [edge.stated(tag) for edge in self.edges]

    def _children(self, vectors: np.ndarray, weights: np.ndarray) -> Children:
        return Children(vectors, weights, self.mesh.action, self.child_pi)

    def _coarsening(self, below: Survey, name: str) -> MeshSplitter:
        """The table from the root below to the children's points, which a trial may add to."""
        keys, table = self.coarsenings.get(name, (below.keys, None))
        if table is None or not np.array_equal(keys, below.keys):
            table = MeshSplitter(self._pieces(below), self.bits, self.child_points)
        if self.fitting and below.weights @ table.gain > self.child_allowed:
            pieces = self._pieces(below)
            self.mesh.refine(pieces, below.weights, self.child_allowed)
            self.child_points, self.regridded = self.mesh.every_point(), True
            table = MeshSplitter(pieces, self.bits, self.child_points)
            self.coarsenings.clear()
            for edge in self.edges:
                edge.tables.clear()
        self.coarsenings[name] = below.keys, table
        return table

    def _pieces(self, below: Survey) -> Pieces:
        """A point is judged by what it reveals as any child of any factor."""
        children, q, contexts = self._children(below.vectors, below.weights), len(self.child_pi), []
        for factor, matrix, edge in zip(self.level.factors, self.matrices, self.edges, strict=True):
            whole = edge.weight * matrix.reshape(-1, *[q] * factor.children)
            for child in range(factor.children):
                tensor = np.moveaxis(whole, child + 1, 1).reshape(len(whole), q, -1)
                contexts.append(children.contexts(tensor, factor.children - 1))
        return self.mesh.split(below.vectors, partial(revealed, np.vstack(contexts), self.pi))

    def write(self, writer: SurveyWriter, tag: str, below: Named, outcome: Outcome) -> Named:
        written = len(writer.phases)
        end = super().write(writer, tag, below, outcome)
        branch = np.unique(np.hstack([edge.tables[-1].targets for edge in self.edges]))
        writer.lattice_skeleton(BRANCH + tag, self.lattice, branch)
        writer.skeleton(CHILD + tag, self.child_points.text())
        for edge in self.edges:
            edge.write(writer, tag, len(self.child_points.keys), branch)
        starts = zip(writer.phases[written:], (ENTRY, EDGE), (below, end), strict=False)
        for stated, name, (source, points) in starts:
            keys, table = self.coarsenings[name]
            labels = list(map(str, np.searchsorted(points, keys).tolist()))
            writer.table(name + tag, source, CHILD + tag, table.bits, table.text(labels))
            stated["coarsen"] = name + tag
        return end

    def size(self) -> int:
        tables = [table for edge in self.edges for table in edge.tables]
        terms, rows = sum(len(t.row) for t in tables), sum(len(t.gain) for t in tables)
        return super().size() + int(terms * (8 + 0.3 * self.bits)) + 11 * rows
