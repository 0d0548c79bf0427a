"""Reads a survey's phases, bounds their work, and compares the stated deficits and bounds."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mat, fmpz

from ..kernel import Theorem, decimal, require
from ..kernel.model import Factor, Level, Model, identity
from ..kernel.skeleton import chi_square
from ..limits import MAX_KEPT_WEIGHTS, MAX_LEVELS, MAX_STEPS, MAX_SURVEY_WORK, limit
from ..reader import Node
from .model import OBSERVATIONS, read_symmetry
from .skeletons import Points, Rows
from .steps import STEP_WORK, Step, product_work, read_step
from .values import Vector, bits, read_matrix

KEYS = ("symmetry", "skeletons", "tables", "phases")


class Stated(NamedTuple):
    """What a phase says of the depths after `first`, up to `last`."""

    first: int
    last: int
    deficit: fmpq
    bound: fmpq
    pi: Vector


class Snapshot(NamedTuple):
    """An experiment above the truth: point / denominator * weight / 2^60, and the deficit."""

    depth: int
    pi: Vector
    group: list[tuple[int, ...]]
    points: list[list[fmpz]]
    denominator: fmpz
    weights: list[fmpz]
    deficit: Vector


class Surveys:
    """`data` is the kernel's part. `depth` is the most that the phases may reach."""

    def __init__(self, document: Node, given: dict, model: Model, depth: int | None) -> None:
        self.given = given
        self.generators, order = read_symmetry(document["symmetry"], model)
        self.skeletons = {
            name: Points(name, node, self.generators)
            for name, node in document["skeletons"].mapping().items()
        }
        channels = [key for key in OBSERVATIONS if given[key]]
        self.tables = {
            name: Rows(name, node, self.skeletons, channels, order)
            for name, node in document["tables"].mapping().items()
        }
        self.maps: dict[Rows, tuple[fmpq_mat, Points, Vector]] = {}  # for the explanation
        self.stated: list[Stated] = []
        self.depth = self.work = self.steps = self.weights = self.products = 0
        start = self.observation(document["start"], "leaves") if "start" in document else None
        self.end = start.target if start else None
        phases = []
        for node in document["phases"]:
            require(depth is None or self.depth < depth, "the phases run past the root")
            phases.append(self.phase(node, model.levels[0 if model.steady else self.depth]))
            require(self.depth <= (depth or self.depth), "a phase runs past the root")
        require(self.depth > 0, "there are no phases")
        for table in self.tables.values():
            require(table.used, f"table {table.name} is never used")
        self.data = {
            "model": given,
            "symmetry": self.generators,
            "skeletons": {name: points.data() for name, points in self.skeletons.items()},
            "tables": {name: table.data() for name, table in self.tables.items()},
            "phases": phases,
            "start": start and start.name,
            "products kept": 2 * self.products + 1,
            "stride": self.depth + 1,
        }

    def table(self, node: Node) -> Rows:
        return self.tables[node.word(*self.tables)]

    def ordinary(self, skeleton: Points) -> Points:
        own = f"skeleton {skeleton.name} has a symmetry of its own, but is not inside a chain"
        require(skeleton.generators == self.generators, own)
        return skeleton

    def observation(self, node: Node, key: str) -> Rows:
        table = self.table(node)
        require(table.start == key and not table.source, f"table {table.name} is not from {key}")
        matrix = self.given[key]
        table.use((len(matrix), len(matrix[0])), bits(matrix), None, len(matrix[0]))
        self.ordinary(table.target)
        return table

    def use(self, table: Rows, matrix: fmpq_mat, child: Points, pi: Vector) -> None:
        require(table.source is not None, f"table {table.name} does not start on a skeleton")
        table.use((matrix.nrows(), matrix.ncols()), bits(matrix), child)
        first = self.maps.setdefault(table, (matrix, child, pi))[0]
        require(first == matrix, f"table {table.name} is used for two different maps")

    def edge(self, node: Node, factor: Factor, coarsen: Rows | None, pi: Vector) -> tuple:
        """The kernel's data for a table or a chain, and its tables."""
        if isinstance(node.value, str):
            links: list[tuple[Any, Rows]] = [(None, self.table(node))]
        else:
            items = [item.only("map", "table") for item in node]
            limit(len(items), 2 * factor.children + 1, "the number of links in a chain")
            links = [(read_matrix(item["map"]), self.table(item["table"])) for item in items]
        require(bool(links), "a chain needs a link")
        tables, data = [table for _, table in links], []
        count = sum(table.children for table in tables) + 1
        require(count == factor.children, f"table {tables[0].name} does not fit its factor")
        for k, (matrix, table) in enumerate(links):
            follows = not k or table.source is tables[k - 1].target
            require(follows, f"table {table.name} does not start where the link before it ended")
            self.use(table, fmpq_mat(matrix) if matrix else factor.matrix, tables[0].source, pi)
            shape = {"children": table.children, "symmetry": table.target.generators}
            data.append({"map": matrix, "table": table.name, **shape})
        self.ordinary(tables[0].source), self.ordinary(tables[-1].target)
        if isinstance(node.value, str) and not coarsen:
            return tables[0].name, tables
        return {"from": tables[0].start, "coarsen": coarsen and coarsen.name, "links": data}, tables

    def phase(self, node: Node, level: Level) -> dict[str, Any]:
        side = ["side"] * bool(self.given["side"])
        node.only("repeat", "coarsen", "edges", "steps", "deficit", "bound", *side)
        repeat, nodes = node["repeat"].count(1, MAX_LEVELS), list(node["edges"])
        require(len(nodes) == len(level.factors), "each channel needs one edge table")
        coarsen = self.table(node["coarsen"]) if "coarsen" in node else None
        if coarsen:
            self.use(coarsen, identity(coarsen.target.q), coarsen.target, level.pi)
        edges = [
            self.edge(*pair, coarsen, level.pi) for pair in zip(nodes, level.factors, strict=True)
        ]
        child, branch = edges[0][1][0].source, edges[0][1][-1].target
        start = self.ordinary(coarsen.source) if coarsen else child
        for _, tables in edges:
            require(
                (tables[0].source, tables[-1].target, start) == (child, branch, self.end or start),
                f"table {tables[0].name} does not lead from the root's skeleton to the branch's",
            )
        work = sum(table.work * (table.children + 1) for _, tables in edges for table in tables)
        steps = {"branch": Step(None, branch, work + (coarsen.work * len(edges) if coarsen else 0))}
        for name, item in node["steps"].mapping().items():
            require(name not in ("below", "branch"), f"a step may not be named {name}")
            self.steps += 1
            limit(self.steps, 10 * MAX_STEPS, "the number of steps")
            limit(len(steps), MAX_STEPS, "the number of steps in a level")
            step = steps[name] = read_step(item, steps, self.skeletons, self.tables)
            require(self.ordinary(step.skeleton).q == branch.q, f"step {name} leaves the domain")
            if step.data[0] == "split":
                table = self.tables[step.data[2]]
                self.use(table, identity(branch.q), table.source, level.pi)
        listed = list(steps.values())
        data = {"repeat": repeat, "edges": [edge for edge, _ in edges]}
        data["steps"], self.end = [step.data for step in listed[1:]], listed[-1].skeleton
        work = sum(step.work + STEP_WORK for step in listed)
        if side:
            seen = self.observation(node["side"].only("table", "onto")["table"], "side")
            onto = self.ordinary(self.skeletons[node["side"]["onto"].word(*self.skeletons)])
            work += product_work([self.end, seen.target], onto) + 100 * seen.work
            data["side"], self.end = (seen.name, seen.target.name, onto.name), onto
        require(repeat == 1 or self.end is start, "a repeated level must end as it began")
        products = {
            (*(listed[i].skeleton for i in step.data[1]), step.skeleton)
            for step in listed[1:]
            if step.data[0] == "product"
        }
        self.products = max(self.products, len(products))
        deficit, bound = node["deficit"].rational(), node["bound"].rational()
        self.stated.append(Stated(self.depth, self.depth + repeat, deficit, bound, level.pi))
        self.depth, self.work = self.depth + repeat, self.work + repeat * work
        self.weights += len(self.end.points)
        limit(self.depth, MAX_LEVELS, "the number of levels")
        limit(self.work, MAX_SURVEY_WORK, "the work of the survey")
        limit(self.weights, MAX_KEPT_WEIGHTS, "the number of weights at the ends of the phases")
        return data

    def review(self, theorem: Theorem, closed: bool) -> list[str]:
        """If a closing rule used the last bound, the kernel has compared that one."""
        for first, last, deficit, bound, pi in self.stated:
            for depth, (found, _) in enumerate(theorem.working[first:last], first + 1):
                if found > deficit:
                    where = f"at depth {depth} the deficit, {decimal(found, True)},"
                    require(False, f"{where} is more than stated")
            if not closed or last < self.depth:
                reached = chi_square(theorem.working[last - 1][1].experiment(), pi, up=True)
                where = f"at depth {last} chi-square, {decimal(reached, True)},"
                require(reached <= bound, f"{where} is more than stated")
        rows = sum(len(table.sources) for table in self.tables.values())
        points = sum(len(skeleton.points) for skeleton in self.skeletons.values())
        deficit = max(stated.deficit for stated in self.stated)
        return [
            f"Identities: {rows} convex combinations on {points} base points hold.",
            f"Mass: at each of {self.depth} levels the deficit is at most {decimal(deficit, True)};"
            f" at the last, chi-square <= {decimal(self.stated[-1].bound, True)}.",
        ]

    def snapshots(self, theorem: Theorem) -> Iterator[Snapshot]:
        for first, last, _, _, pi in self.stated:
            for root in (root for _, root in theorem.working[first:last] if root):
                on, deficit = root.skeleton, [fmpq(x, root.unit) for x in root.deficit]
                yield Snapshot(
                    root.depth, pi, on.group, on.vectors, on.denominator, root.weights, deficit
                )

    def explanation(self, _: Theorem) -> Iterator[str]:
        from ..explain import explain

        for table, (matrix, child, pi) in self.maps.items():
            yield from explain(table, matrix, child, pi)
