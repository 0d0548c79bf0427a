"""Reads a proof of reconstruction by moments."""

from ..kernel import require
from ..kernel.model import Degree
from ..limits import MAX_DEGREE, MAX_MOMENT_BITS, MAX_MOMENT_WORK, MAX_STEPS, limit
from ..reader import Node
from . import OPENING, Case
from .model import read_model
from .values import bits, read_matrix

MAX_MAP_BITS = 256


def by_digits(node: Node, degree: Degree) -> tuple[list[tuple[int, int, Node]], list[int]]:
    """`combinations` builds the degree from its binary digits: each doubles, and a 1 adds one."""
    require(degree.regular and degree.mean >= 1, "combinations need a regular tree")
    d, nodes = int(degree.mean), list(node)
    steps = "".join("D" + "A" * int(digit) for digit in f"{d:b}"[1:])
    require(len(nodes) == len(steps), f"this degree takes {len(steps)} combinations")
    numbered = enumerate(zip(steps, nodes, strict=True), 1)
    products = [(k, k if step == "D" else 1, item) for k, (step, item) in numbered]
    return products, [0] * d + [len(products) + 1]


def read(document: Node) -> Case:
    given, model = read_model(document["model"])
    degree, factors, pi, q = model.levels[0]
    if "combinations" in document:
        document.only(*OPENING, "variances", "combinations")
        steps, uses = by_digits(document["combinations"], degree)
    else:
        items = list(document.only(*OPENING, "variances", "products", "uses")["products"])
        limit(len(items), MAX_STEPS, "the number of products")
        steps = []
        for item in items:
            i, j = (
                k.count(0, MAX_STEPS) for k in item.only("factors", "map")["factors"].exactly(2)
            )
            steps.append((i, j, item["map"]))
        uses = [entry.count(0, MAX_STEPS) for entry in document["uses"]]
        limit(len(uses), 2 * MAX_DEGREE, "the number of degrees")
    variances = [read_matrix(node, q - 1, q - 1) for node in document["variances"]]
    require(len(variances) == q, "there must be one variance for each state")
    length = bits([row for matrix in variances for row in matrix])
    length += sum(bits(f.matrix) + f.probability.height_bits() for f in factors)
    # For each estimator, its dimension and the length of its moments.
    sizes, products, work = [(q, 1), (q, length)], [], 0
    for i, j, node in steps:
        require(max(i, j) < len(sizes), "a product needs factors that come before it")
        (m, ours), (n, theirs) = sizes[i], sizes[j]
        rows = read_matrix(node, q - 1 if "combinations" in document else None, m * n)
        limit(bits(rows), MAX_MAP_BITS, "the length of a matrix's common denominator in bits")
        limit(max(ours, theirs), MAX_MOMENT_BITS, "the length of a second moment in bits")
        sizes.append((len(rows) + 1, ours + theirs + 2 * bits(rows)))
        work += q * len(rows) * m * n * (m + n + len(rows)) * (sizes[-1][1] // 64 + 4) ** 2
        limit(work, MAX_MOMENT_WORK, "the work of the second moments")
        products.append((i, j, rows))
    fit = all(k < len(sizes) and sizes[k][0] == q for k in uses)
    require(fit, "each degree needs an estimator with an entry for each state")
    account = [
        f"moments: one level keeps {q} variances of an unbiased estimator within their bounds"
    ]
    data = {"model": given, "variances": variances, "products": products, "uses": uses}
    return Case("moments", data, lambda _: account)
