"""Reads estimators and their moments, for reconstruction or for the lower end of a bound."""

from typing import Any

from flint import fmpq, fmpq_mat, fmpz

from ..kernel import require
from ..kernel.model import Degree, Model
from ..limits import (
    MAX_DEGREE,
    MAX_MAP_BITS,
    MAX_MAP_DIGITS,
    MAX_MOMENT_BITS,
    MAX_MOMENT_WORK,
    MAX_STATES,
    MAX_STEPS,
    limit,
)
from ..reader import Node
from . import OPENING, Case
from .model import read_model
from .values import Matrix, bits, read_matrix

DENOMINATOR = "the length of a matrix's common denominator in bits"
WHOLE = f"(?:0|-?[1-9][0-9]{{0,{MAX_MAP_DIGITS}}})"
CHANCE_BITS = 160  # about the length of a bound on a Poisson chance


def matrix(node: Node, rows: int | None, columns: int | None) -> Matrix:
    """A list of rows, or a block of whole numbers over one `denominator`, which is shorter."""
    if not isinstance(node.value, dict):
        return read_matrix(node, rows, columns)
    scale = fmpz(
        node.only("denominator", "rows", "data")["denominator"].count(1, 10**MAX_MAP_DIGITS)
    )
    lines = [line.split() for line in node.rows(f"{WHOLE}(?: {WHOLE})*", MAX_STATES)]
    widths = set(map(len, lines))
    if len(widths) != 1 or rows not in (None, len(lines)) or columns not in (None, *widths):
        raise node.malformed("the block does not have the shape that is needed here")
    return [[fmpq(fmpz(x), scale) for x in line] for line in lines]


def by_digits(node: Node, degree: Degree) -> tuple[list[tuple[int, int, Node]], list[int]]:
    """`combinations` builds the degree from its binary digits: each doubles, and a 1 adds one."""
    require(degree.regular and degree.mean >= 1, "combinations need a regular tree")
    d, nodes = int(degree.mean), list(node)
    steps = "".join("D" + "A" * int(digit) for digit in f"{d:b}"[1:])
    require(len(nodes) == len(steps), f"this degree takes {len(steps)} combinations")
    numbered = enumerate(zip(steps, nodes, strict=True), 1)
    products = [(k, k if step == "D" else 1, item) for k, (step, item) in numbered]
    return products, [0] * d + [len(products) + 1]


def listed(node: Node) -> tuple[list[tuple[int, int, Node]], list[int]]:
    items, products = list(node["products"]), []
    limit(len(items), MAX_STEPS, "the number of products")
    for item in items:
        i, j = (k.count(0, MAX_STEPS) for k in item.only("factors", "map")["factors"].exactly(2))
        products.append((i, j, item["map"]))
    uses = [entry.count(0, MAX_STEPS) for entry in node["uses"]]
    limit(len(uses), 2 * MAX_DEGREE, "the number of degrees")
    return products, uses


class Stages:
    """Reads one level after another, and keeps count of the work that they will take."""

    def __init__(self, model: Model, noise: int = 0) -> None:
        self.degree, factors, _, self.q = model.levels[0]
        self.channel = noise + sum(bits(f.matrix) + f.probability.height_bits() for f in factors)
        self.work = 0

    def afford(self, multiplications: int, length: int) -> None:
        self.work += self.q * multiplications * (length // 64 + 4) ** 2
        limit(self.work, MAX_MOMENT_WORK, "the work of the second moments")

    def moments(self, node: Node) -> dict[str, Any]:
        """Without `means`, they are those of the indicators of the states past the first."""
        means = [[fmpq(int(a == b)) for b in range(1, self.q)] for a in range(self.q)]
        if "means" in node:
            means = matrix(node["means"], self.q, None)
        n = len(means[0])
        limit(n, MAX_STATES, "the number of entries of an estimator")
        independent = fmpq_mat([[1, *mean] for mean in means]).rank() == self.q
        require(independent, "the stated means are dependent")
        variances = [matrix(item, n, n) for item in node["variances"]]
        require(len(variances) == self.q, "there must be one variance for each state")
        limit(max(map(bits, variances)), MAX_MAP_BITS, DENOMINATOR)
        return {"means": means, "variances": variances}

    def level(self, node: Node, below: dict, above: dict) -> dict[str, Any]:
        short = "combinations" in node
        steps, uses = by_digits(node["combinations"], self.degree) if short else listed(node)
        variances = [row for variance in below["variances"] for row in variance]
        length = bits(variances) + 2 * bits(below["means"]) + self.channel
        # For each estimator, its dimension and the length of its moments.
        sizes, products = [(1, 1), (len(variances[0]) + 1, length)], []
        for i, j, item in steps:
            require(max(i, j) < len(sizes), "a product needs factors that come before it")
            (m, ours), (n, theirs) = sizes[i], sizes[j]
            rows = matrix(item, self.q - 1 if short else None, m * n)
            length = bits(rows)
            limit(length, MAX_MAP_BITS, DENOMINATOR)
            limit(max(ours, theirs), MAX_MOMENT_BITS, "the length of a second moment in bits")
            sizes.append((len(rows) + 1, ours + theirs + 2 * length))
            self.afford(len(rows) * m * n * (m + n + len(rows)), sizes[-1][1])
            products.append((i, j, rows))
        n = len(above["means"][0]) + 1
        fit = all(e < len(sizes) and sizes[e][0] == n for e in uses if e)
        require(fit, "each degree needs an estimator with as many entries as the stated one")
        # The last step takes a characteristic polynomial for each root.
        longest = (
            max(length for _, length in sizes) + CHANCE_BITS + 4 * self.q * bits(above["means"])
        )
        longest += bits([row for variance in above["variances"] for row in variance])
        self.afford(n**3, longest)
        return {**above, "products": products, "uses": uses}


def read_stages(node: Node, model: Model, noise: int) -> list[dict[str, Any]]:
    """The first stage is at the leaves, and so has no products."""
    reader, stages = Stages(model, noise), list[dict[str, Any]]()
    for item in node:
        above = reader.moments(
            item.only("means", "variances", *["products", "uses"] * bool(stages))
        )
        stages.append(reader.level(item, stages[-1], above) if stages else above)
    return stages


def read(document: Node) -> Case:
    given, model = read_model(document["model"])
    keys = ("combinations",) if "combinations" in document else ("means", "products", "uses")
    reader = Stages(model)
    held = reader.moments(document.only(*OPENING, "variances", *keys))
    data = {"model": given, **reader.level(document, held, held)}
    kept = f"{reader.q} variances of an unbiased estimator"
    account = [f"moments: one level keeps {kept} within their bounds"]
    return Case("features" if "means" in document else "moments", data, lambda _: account)
