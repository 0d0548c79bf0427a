"""What a survey's work costs, and its limits. Work is counted and never timed, so runs repeat."""

import numpy as np

from checker.limits import MAX_TERMS
from verified.core.errors import NoProof
from verified.core.search import Search

from .lattice import Lattice

MAX_BYTES = 60_000_000  # the checker holds about 30 times this
MAX_TABLE_ENTRIES = 3_000_000
MAX_SKELETON_BITS = 1_500_000_000
MAX_PAIRS = 1_000_000_000
MAX_SORTED = 40_000_000  # each takes about 40 bytes
MAX_LEVELS = 40_000


class TooCostly(NoProof):
    """The search would pass one of its limits."""


class Budget:
    def __init__(self, search: Search, size: int = MAX_BYTES) -> None:
        self.search, self.size = search, size
        self.written = 0  # bytes, in the phases already recorded
        self.levels = 0

    def new_product(self, pairs: int, box: int) -> None:
        if pairs > MAX_PAIRS or min(pairs, box) > MAX_TERMS:  # the checker would decline it
            raise TooCostly(f"one product would have {pairs:.1e} pairs of points")
        self.search.spend(5e-4 + pairs * 2e-9)

    def sorting(self, pairs: int) -> None:
        if pairs > MAX_SORTED:
            raise TooCostly(f"one product would have {pairs:.1e} scattered pairs of points")
        self.search.spend(pairs * 5e-8)

    def product(self, pairs: int, terms: int) -> None:
        self.search.spend(1e-4 + pairs * 2.5e-9 + terms * 1e-8)

    def pivots(self, rows: int, points: int) -> None:
        self.search.spend(1e-4 + rows * (7e-7 + points * 1e-9))

    def points(self, count: int) -> None:
        self.search.spend(count * 4e-7)

    def table(self, entries: int) -> None:
        if entries > MAX_TABLE_ENTRIES:
            raise TooCostly(f"one table would have {entries:.1e} entries")
        self.search.spend(entries * 2e-7)

    def skeleton(self, lattice: Lattice, keys: np.ndarray) -> None:
        bits = lattice.highest(keys) * lattice.fineness.bit_length()
        if len(keys) * lattice.q * bits > MAX_SKELETON_BITS:
            raise TooCostly("the exact coordinates of a skeleton would be too long to check")

    def level(self, size: int, trial: bool) -> None:
        self.levels += not trial
        if self.written + size > self.size:
            raise TooCostly(f"the survey would take more than {self.size / 1e6:g} MB")
        if self.levels > MAX_LEVELS:
            raise TooCostly(f"going on would take more than {MAX_LEVELS} levels")
        self.search.spend(2e-4)
