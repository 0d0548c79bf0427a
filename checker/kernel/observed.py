"""Bounds with side information at each vertex, with noisy leaves, or over a range of noise."""

from flint import fmpq, fmpq_mat, fmpq_poly

from . import Data, Theorem, listed, require
from .bound import bounds, imitation
from .merge import ascend, atoms, product, shorten
from .model import Level, Model, damped, identity, is_law, model_of, noisier
from .skeleton import BITS, Experiment, Skeleton, Weights
from .survey import Program, Root, Survey, Table
from .table import identities

PLACES = {"side": "each vertex above the last generation also", "leaves": "the last generation"}


def observed(data: Data) -> Model:
    """The model, in words that state its channels `side` and `leaves`."""
    model = model_of(data["model"], data["depth"])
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
            words += " (a row for each state of positive chance)" * (not model.edges)
    return model._replace(words=words)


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


def conclude(data: Data) -> Theorem:
    model, merges, signal = observed(data), data["merges"], fmpq(data["signal"])
    side, leaves, depth = data["model"]["side"], data["model"]["leaves"], data["depth"]
    require(side is None or data["closing"] is None, "no closing rule takes side information")
    require(leaves is None or merges["from"] != "fixed-point", "a fixed point needs exact leaves")
    whole = sum(max(0, phase["repeat"]) for phase in data["phases"]) == depth
    require(whole or data["start"] is None, "a survey from noisy leaves must end at the root")

    def step(below: Experiment, level: Level, steps: Data, generators: list, bits: Data) -> Data:
        held = ascend(below, level, steps, generators, bits)
        if steps["side"] is None:  # to ignore the side information is a merge too
            return held
        seen = atoms(fmpq_mat(side).transpose(), generators)
        return shorten(product(held, seen, steps["side"]), bits)

    program, level, others = Observed(data, model), model.levels[0], ""
    start = identity(level.child_states) if leaves is None else fmpq_mat(leaves).transpose()
    if merges["from"] == "hidden":  # they say less than any others, and no more at a lesser depth
        start = fmpq_mat([[1] * level.child_states])
        depth = min(depth, len(merges["levels"])) if model.steady else depth
    if signal != 1:  # more noise only lowers a measure, so both bounds hold for the models between
        require(model.edges and 0 <= signal < 1, "the signal needs edges, and to lie in [0, 1]")
        noisy = [f._replace(matrix=damped(f.matrix, signal, level.pi)) for f in level.factors]
        others = f" Both bounds hold {noisier(model, signal)}."
        model = model._replace(levels=[level._replace(factors=noisy)])
    known = 0
    if merges["from"] == "moments":
        from .features import at_depth

        known, merges = at_depth(data, model), {"from": "nothing", "symmetry": []}
    theorem = bounds(data, program, imitation(merges, model, depth, start, step), known)
    return theorem._replace(sentence=theorem.sentence + others)
