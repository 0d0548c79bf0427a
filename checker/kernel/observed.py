"""Side information at each vertex above the leaves, and leaves that are seen through a channel."""

from flint import fmpq_mat, fmpq_poly

from . import Data, listed, require
from .degree import is_law
from .merge import ascend, atoms, product, shorten
from .model import Level, Model, identity
from .skeleton import BITS, Experiment, Skeleton, Weights
from .survey import Program, Root, Survey, Table
from .table import identities

PLACES = {"side": "each vertex above the leaves also", "leaves": "the leaves"}


def observed(data: Data, model: Model) -> tuple:
    """The model in new words, and what take the places of `Program` and `ascend` for it."""
    words, side = model.words, {len(level.pi) for level in model.levels}
    for key, states in (("side", side), ("leaves", {model.levels[0].child_states})):
        if data["model"][key] is not None:
            rows = fmpq_mat(data["model"][key]).tolist()
            require(states == {len(rows)} and all(map(is_law, rows)), f"{key} is not a channel")
            columns = sorted(zip(*rows, strict=True))  # the atoms, which a symmetry must permute
            for g in (*data["symmetry"], *data["merges"]["symmetry"]):
                kept = columns == sorted(zip(*(rows[a] for a in g), strict=True))
                require(kept, f"{key} does not respect the symmetry")
            words += f", with {PLACES[key]} seen through {listed(rows)}"

    def step(below: Experiment, level: Level, steps: Data, generators: list, bits: Data) -> Data:
        held = ascend(below, level, steps, generators, bits)
        if steps["side"] is None:  # to ignore the side information is a merge too
            return held
        seen = atoms(fmpq_mat(data["model"]["side"]).transpose(), generators)
        return shorten(product(held, seen, steps["side"]), bits)

    return model._replace(words=words), Observed, step


class Observed(Program):
    """A survey must take in `side`. It may ignore `leaves`, since exact leaves say more."""

    def observation(self, key: str, name: str, onto: Skeleton) -> Weights:
        """Row i of the table splits column i of the channel."""
        matrix, table = fmpq_mat(self.data["model"][key]), self.data["tables"][name]
        size = matrix.ncols()
        corners = Skeleton({"ratio": None, "points": identity(size).tolist()}, [tuple(range(size))])
        return identities(table, matrix, [corners, corners, onto], 0)([2**BITS] * size, [])

    def leaves(self, skeleton: Skeleton) -> Weights:
        if self.data["start"] is None:
            return super().leaves(skeleton)
        return self.observation("leaves", self.data["start"], skeleton)

    def level(self, below: Root, level: Level, edges: list[Table], phase: Data) -> Survey:
        children = super().level(below, level, edges, phase)
        if self.data["model"]["side"] is None:
            return children
        table, skeleton, onto = phase["side"][0], *map(self.skeleton, phase["side"][1:])
        side = Survey(skeleton, self.observation("side", table, skeleton), fmpq_poly(1))
        return self.product([children, side], onto)
