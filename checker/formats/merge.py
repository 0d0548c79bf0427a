"""Reads merges, and bounds the size of each experiment before any is computed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flint import fmpq, fmpz

from ..kernel import Theorem, require
from ..kernel.model import Factor, Level, Model
from ..limits import (
    MAX_ATOM_DIGITS,
    MAX_DEGREE,
    MAX_MERGE_BITS,
    MAX_MERGE_ENTRIES,
    MAX_MERGE_HELD,
    MAX_MERGE_ROWS,
    MAX_MERGE_WORK,
    limit,
)
from ..reader import Node
from . import OPENING, Case
from .model import order_of, read_model, read_permutations, read_symmetry
from .values import Matrix, bits, number, read_matrix

NUMBER = "(?:0|[1-9][0-9]{0,%d})"
INDEX = NUMBER % 18
CHANCE_BITS = 64  # as `ascend` rounds the chance of a degree


class Size(NamedTuple):
    atoms: int
    states: int
    length: int  # in bits, of the common denominator; no entry is much longer


def afford(held: int, products: int, length: int, what: str) -> None:
    limit(length, MAX_MERGE_BITS, f"the length in bits of a number in {what}")
    limit(held * (length + 1024), MAX_MERGE_HELD, f"the size of {what}")
    limit(products * (length // 64 + 4) ** 2, MAX_MERGE_WORK, f"the work of {what}")


def integers(node: Node, width: int, pattern: str = INDEX, kind: Any = int) -> list[tuple]:
    words = map(kind, " ".join(node.rows(" ".join([pattern] * width), MAX_MERGE_ROWS)).split())
    return list(zip(*[words] * width, strict=True))


class Merges:
    """`noise` is what a damped channel adds to the length of its entries."""

    def __init__(
        self, node: Node, model: Model, side: Matrix | None = None, noise: int = 0
    ) -> None:
        self.generators, self.order = read_symmetry(node, model)
        self.side, self.noise = side, noise

    def images(self, size: Size) -> Size:
        afford(size.atoms * self.order * size.states, 0, size.length, "an experiment")
        return Size(size.atoms * self.order, size.states, size.length + self.order.bit_length())

    def table(self, node: Node) -> tuple[list[tuple], int]:
        """The rows, and the number of atoms that they make."""
        rows = integers(node, 3)
        if not rows or any(k >= len(rows) or g >= self.order for _, k, g in rows):
            raise node.malformed("a table needs rows, each naming an atom and a permutation")
        return rows, 1 + max(k for _, k, _ in rows)

    def product(self, node: Node, left: Size, right: Size, pairings: int) -> tuple[dict, Size]:
        """`pairings` is the number of products of polynomials that it takes."""
        data: dict[str, Any] = {}
        right = self.images(right)
        for key, count in (("left", left.atoms), ("right", right.atoms)):
            data[key] = [label for (label,) in integers(node[key].only("rows", "data"), 1)]
            if len(data[key]) != count:
                raise node[key].malformed(f"expected {count} labels, one for each atom")
        labels, pairs = max(data["left"]) + max(data["right"]) + 1, left.atoms * right.atoms
        length = left.length + right.length
        afford(min(pairs, labels) * pairings // left.states, pairs * pairings, length, "a product")
        data["table"], atoms = self.table(node)
        return data, Size(atoms, left.states, length)

    def chain(self, node: Node, factor: Factor, below: Size) -> tuple[list[dict] | None, Size]:
        links, size = [], below
        if not (items := node.exactly(factor.children - 1)):
            return None, self.tuples(factor, below)
        for item in items:
            item.only("map", "symmetry", "left", "right", "rows", "data")
            matrix, action = (
                read_matrix(item["map"], None, size.states * below.states),
                self.generators,
            )
            if "symmetry" in item:
                action = read_permutations(item["symmetry"], len(matrix))
            fits = [len(g) for g in action] == [len(matrix)] * len(self.generators)
            require(fits, "a link's symmetry does not fit its domain")
            order_of(
                [
                    (*g, *(len(g) + x for x in a))
                    for g, a in zip(self.generators, action, strict=True)
                ]
            )
            data, size = self.product(item, size, below, len(matrix[0]))
            labels = max(data["left"]) + max(data["right"]) + 1
            entries = min(labels, len(data["left"]) * len(data["right"])) * len(matrix)
            limit(entries, MAX_MERGE_ENTRIES, "the number of entries in a link's product")
            size = Size(size.atoms, len(matrix), size.length + bits(matrix))
            links.append({**data, "map": matrix, "children": 1, "symmetry": action})
        return links, size

    def tuples(self, factor: Factor, below: Size) -> Size:
        others, (states, width) = self.images(below), (factor.matrix.nrows(), factor.matrix.ncols())
        atoms = below.atoms * others.atoms ** (factor.children - 1)
        length = below.length + others.length * (factor.children - 1) + bits(factor.matrix)
        held = atoms * max(states, width)
        afford(held, held * states, length + self.noise, "a branch")
        return Size(atoms, states, length + self.noise)

    def level(
        self, node: Node, level: Level, below: Size, precision: int | None
    ) -> tuple[dict, Size]:
        def shortened(size: Size) -> Size:
            return size._replace(length=precision or size.length)

        node.only("branch", "products", "mixture", "chains", *["side"] * bool(self.side))
        q, factors = len(level.pi), level.factors
        if "chains" in node:
            pairs = zip(node["chains"].exactly(len(factors)), factors, strict=True)
            chains, sizes = zip(*(self.chain(*pair, below) for pair in pairs), strict=True)
        else:
            chains, sizes = (None,) * len(factors), tuple(self.tuples(f, below) for f in factors)
        count = sum(size.atoms for size in sizes)
        # Each factor's denominator has the children's in it, so that part is counted once.
        own = sum(f.probability.height_bits() + bits(f.matrix) for f in factors[1:])
        length = max(size.length for size in sizes) + factors[0].probability.height_bits() + own
        afford(count * q, count * q, length, "a branch")
        data: dict[str, Any] = {"chains": list(chains), "products": [], "side": None}
        data["branch"], atoms = self.table(node["branch"].only("rows", "data"))
        powers = {0: Size(1, q, 1), 1: shortened(Size(atoms, q, length))}
        for step in node["products"]:
            step.only("degrees", "left", "right", "rows", "data")
            degrees = [entry.count(1, 2 * MAX_DEGREE) for entry in step["degrees"]]
            if len(degrees) != 2 or not set(degrees) <= set(powers) or sum(degrees) in powers:
                raise step.malformed("a product makes a new degree from two earlier ones")
            product, size = self.product(step, powers[degrees[0]], powers[degrees[1]], q)
            powers[sum(degrees)] = shortened(size)
            data["products"].append({**product, "degrees": degrees})
        count = sum(size.atoms for size in powers.values())
        length = max(size.length for size in powers.values()) + CHANCE_BITS
        afford(count * q, count * q, length, "a mixture")
        data["mixture"], atoms = self.table(node["mixture"].only("rows", "data"))
        size = shortened(Size(atoms, q, length))
        if self.side and "side" in node:
            seen = Size(len(self.side[0]), q, bits(self.side))
            data["side"], size = self.product(
                node["side"].only("left", "right", "rows", "data"), size, seen, q
            )
        return data, shortened(size)

    def fixed_point(self, node: Node, level: Level) -> dict[str, Any]:
        node.only("experiment", "level", "kept", "reserve")
        q, listed = len(level.pi), node["experiment"].only("denominator", "rows", "data")
        scale = fmpz(listed["denominator"].count(1, 10**MAX_ATOM_DIGITS))
        atoms = [list(row) for row in integers(listed, q, NUMBER % MAX_ATOM_DIGITS, fmpz)]
        require(len(atoms) > 0, "the experiment has no atoms")
        below = Size(len(atoms) + 1, q, (scale * self.order).bit_length())
        steps, above = self.level(node["level"], level, below, None)
        require(above.atoms == len(atoms), "the level must end with one atom for each listed atom")
        kept = number(node["kept"])
        require(0 <= kept <= 1, "the share that is kept must lie between 0 and 1")
        reserve, count = self.table(node["reserve"].only("rows", "data"))
        above = self.images(above)
        limit(count, q, "the number of reserve atoms")
        length = (above.length + below.length + kept.height_bits()) * q
        afford((len(atoms) + q) * q, (len(atoms) + q) * q * q, length, "the reserve's weights")
        data = {"symmetry": self.generators, "atoms": atoms, "denominator": scale}
        return {**data, "level": steps, "kept": kept, "reserve": reserve}


def read(document: Node) -> Case:
    document.only(*OPENING, "bound", "symmetry", "fixed-point")
    (given, model), bound = read_model(document["model"]), document["bound"].rational()
    merges = Merges(document["symmetry"], model)
    data = merges.fixed_point(document["fixed-point"], model.levels[0])
    orbits = len(data["atoms"]) + 1
    account = [
        f"symmetry: a group of order {merges.order} preserves the channel",
        f"merge: one level of the tree merges back onto an experiment of {orbits} orbits",
    ]

    def explanation(theorem: Theorem) -> Iterator[str]:
        rows, denominator, _ = theorem.working
        for k, atom in enumerate(rows):
            yield f"orbit {k}: " + " ".join(str(fmpq(x, denominator)) for x in atom)

    return Case("merge", {**data, "model": given, "bound": bound}, lambda _: account, explanation)
