"""Ground states: the exact solver and the checker against the bare libraries, in one run."""

import argparse
import tempfile
from fractions import Fraction
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from checker.verdict import check
from verified import ground
from verified.core.errors import import_extra

from .harness import call, heading, python, report

UNIT = 10**6


class Grid:
    """J = 1, and Gaussian fields of deviation 1 to six decimals."""

    def __init__(self, *shape: int) -> None:
        self.name, self.edges = " x ".join(map(str, shape)), ground.grid_edges(shape)
        self.fields = np.random.default_rng(0).normal(size=np.prod(shape)).round(6)

    def solve(self):
        return ground.solve(ground.ising(1, self.fields, self.edges))

    def network(self):
        return ground.to_min_cut(ground.ising(1, self.fields, self.edges))[0]


def ortools_flow(network):
    """The times of the whole bare call, and of its solve alone."""
    library = import_extra("ortools.graph.python.max_flow", "solvers")
    arcs = network.tails.astype(np.int32), network.heads.astype(np.int32), network.capacities
    solves = []

    def whole() -> None:
        flow = library.SimpleMaxFlow()
        flow.add_arcs_with_capacity(*arcs)
        solves.append(call(lambda: flow.solve(network.source, network.sink)))
        flow.get_source_side_min_cut()

    return call(whole, 3), min(solves)


def pymaxflow(grid: Grid) -> None:
    graph = import_extra("maxflow", "benchmarks").Graph[float]()
    nodes, ones = graph.add_nodes(len(grid.fields)), np.ones(len(grid.edges))
    graph.add_edges(*grid.edges.T, ones, ones)
    graph.add_grid_tedges(nodes, 2 * grid.fields.clip(min=0), -2 * grid.fields.clip(max=0))
    graph.maxflow()
    graph.get_grid_segments(nodes)


def networkx_cut(network) -> None:
    networkx = import_extra("networkx", "benchmarks")
    graph = networkx.DiGraph()
    arcs = (column.tolist() for column in (network.tails, network.heads, network.capacities))
    for tail, head, capacity in zip(*arcs, strict=True):
        graph.add_edge(tail, head, capacity=Fraction(capacity, network.denominator))
    networkx.minimum_cut(graph, network.source, network.sink)


def against_libraries(grid: Grid) -> None:
    bare, solve_alone = ortools_flow(grid.network())
    solving = call(grid.solve, 3)
    report(f"solve {grid.name}", solving, bare, "against OR-Tools on integers; aim 1.5")
    doubles = call(lambda: pymaxflow(grid), 3)
    report(f"solve {grid.name}", solving, doubles, "against PyMaxflow in doubles")
    data = grid.solve().certify().data
    note = f"{len(data) / 1e6:.0f} MB; against OR-Tools' solve alone; aim 4"
    report(f"check {grid.name}", call(lambda: check(data), 3), solve_alone, note)


def assignments(n: int) -> None:
    whole = np.random.default_rng(0).integers(UNIT, size=(n, n))
    bare = call(lambda: linear_sum_assignment(whole), 5)
    for kind, costs in (("integers", whole), ("six decimals", whole / UNIT)):
        solving = call(lambda costs=costs: ground.solve(ground.assignment(costs)), 5)
        report(f"assign {n} x {n}, {kind}", solving, bare, "against scipy on integers; aim 3")
    data = ground.solve(ground.assignment(whole)).certify().data
    report(f"check {n} x {n}", call(lambda: check(data)), note=f"{len(data) / 1e6:.0f} MB")


def growth(sides: list[int]) -> None:
    """In processes of their own, for the sake of their peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "grid.yaml"
        for side in sides:
            solving = f"from benchmarks.ground import Grid; solution = Grid({side}, {side}).solve()"
            report(f"solve {side} x {side}", python("-c", solving))
            saving = f"{solving}; solution.certify().save({str(path)!r})"
            report(f"solve, check and save {side} x {side}", python("-c", saving))
            report(f"python -m checker, {side} x {side}", python("-m", "checker", path))


def run(options: argparse.Namespace) -> None:
    heading("Ground states")
    against_libraries(Grid(512, 512))
    against_libraries(Grid(64, 64, 64))
    assignments(1000)
    small = Grid(128, 128)
    network = small.network()
    both, fractions = call(lambda: small.solve().certify(), 3), call(lambda: networkx_cut(network))
    report("solve and check 128 x 128", both, fractions, "against networkx with Fractions; aim 0.1")
    if options.large:
        growth([400, 800, 1600])
