"""What a survey's work costs, and its limits. Work is counted and never timed, so runs repeat."""

from checker.limits import MAX_TERMS
from verified.core.errors import NoProof
from verified.core.search import Search

MAX_BYTES = 9_500_000
MAX_TABLE_ENTRIES = 3_000_000
MAX_SKELETON_BITS = 500_000_000
MAX_PAIRS = 5_000_000_000
MAX_LEVELS = 40_000


class TooCostly(NoProof):
    """The search would pass one of its limits."""


class Budget:
    def __init__(self, search: Search, size: int = MAX_BYTES) -> None:
        self.search, self.size = search, size
        self.written = 0  # bytes, in the phases already recorded
        self.levels = 0

    def product(self, pairs: int, order: int, box: int) -> None:
        """The checker takes every image of both factors, which is `order` times the pairs."""
        if pairs * order > MAX_PAIRS or min(pairs * order, box) > 0.9 * MAX_TERMS:
            raise TooCostly(f"one product would have {pairs * order:.1e} pairs of points")
        self.search.spend(2e-4 + pairs * (3 + order / 2) * 1e-9)

    def points(self, count: int) -> None:
        self.search.spend(count * 4e-7)

    def table(self, entries: int) -> None:
        if entries > MAX_TABLE_ENTRIES:
            raise TooCostly(f"one table would have {entries:.1e} entries")
        self.search.spend(entries * 2e-7)

    def skeleton(self, bits: int) -> None:
        if bits > MAX_SKELETON_BITS:
            raise TooCostly("the exact coordinates of a skeleton would be too long to check")

    def level(self, size: int, trial: bool) -> None:
        self.levels += not trial
        if self.written + size > self.size:
            raise TooCostly(f"the survey would take more than {self.size / 1e6:g} MB")
        if self.levels > MAX_LEVELS:
            raise TooCostly(f"going on would take more than {MAX_LEVELS} levels")
        self.search.spend(2e-4)
