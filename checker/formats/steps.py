"""Reads the steps of a survey's level, and estimates their work."""

from functools import reduce
from math import prod
from typing import Any, NamedTuple

from flint import fmpq, fmpz

from ..kernel import require
from ..limits import (
    MAX_DEGREE,
    MAX_DENSE_BOX,
    MAX_FACTOR_ENTRIES,
    MAX_FACTORS,
    MAX_LAW_BITS,
    MAX_LISTED_TERMS,
    MAX_TERMS,
    limit,
)
from ..reader import Node
from .skeletons import Points, Rows
from .values import number

STEP_WORK = 50_000


class Step(NamedTuple):
    """The kernel's data for a step, and the sizes of the survey that it will make."""

    data: Any
    skeleton: Points
    work: int
    branches: int = 1
    mass: fmpq = fmpq(1)
    denominator: fmpz = fmpz(1)  # of its law


def product_work(factors: list[Points], onto: Points) -> int:
    """The first factor's listed points meet every image of the others."""
    limit(len(factors), MAX_FACTORS, "the number of factors of a product")
    require(
        all((factor.q, factor.ratio) == (onto.q, onto.ratio) for factor in factors),
        f"the factors of a product must share the domain and the ratio of skeleton {onto.name}",
    )
    terms, span, strata, work = 1, 1, 1, 0
    for count, factor in enumerate(factors):
        size = factor.images if count else len(factor.points)
        limit(size * onto.q, MAX_FACTOR_ENTRIES, "the size of a factor with all its images")
        work, terms = work + (terms + 1000) * size, terms * size
        if onto.ratio is not None:
            # Every choice of supports is a product of its own.
            strata, span = strata * factor.supports[count > 0], span + 2 * factor.top
            terms = min(terms, (span + 1) ** (onto.q - 1))
        most = MAX_LISTED_TERMS // (onto.q // 8 + 1) if onto.ratio is None else MAX_TERMS
        limit(max(terms, 10 * strata) * count, most, "the number of terms of a product")
    if onto.ratio is None:
        return 5000 * work
    if (span + 1) ** (onto.q - 1) > MAX_DENSE_BOX:  # so scattered that no two products coincide
        entries = prod(f.images for f in factors) * onto.q
        limit(entries, MAX_TERMS, "the number of terms of a product, times its states,")
    return work * onto.q + 5000 * strata + 1000 * len(onto.points)


def read_step(
    node: Node, steps: dict[str, Step], skeletons: dict[str, Points], tables: dict[str, Rows]
) -> Step:
    def inputs(names: list[Node]) -> tuple[list[int], list[Step]]:
        chosen, order = [name.word(*steps) for name in names], list(steps)
        return list(map(order.index, chosen)), [steps[name] for name in chosen]

    if "split" in node:
        places, (step,) = inputs([node.only("split", "table")["split"]])
        table = tables[node["table"].word(*tables)]
        require(table.source is step.skeleton, f"table {table.name} does not start at its survey")
        table.use((step.skeleton.q,) * 2, 1, step.skeleton)
        return Step(("split", places, table.name), table.target, table.work, *step[3:])
    if "mix" in node:
        given = node.only("mix")["mix"].mapping()
        places, used = inputs([Node(name, node.line) for name in given])
        parts = list(zip(map(number, given.values()), used, strict=True))
        require(
            len({s.skeleton for s in used}) == 1, "a mixture needs surveys, all on one skeleton"
        )
        shares, mass = [p for p, _ in parts], sum(p * s.mass for p, s in parts)
        require(min(shares) > 0 and mass <= 1, "a mixture needs positive shares and mass at most 1")
        onto, work = used[0].skeleton, 300 * len(used) * len(used[0].skeleton.points)
        denominator = reduce(fmpz.lcm, (p.q * s.denominator for p, s in parts))
        sizes = max(s.branches for s in used), mass, denominator
        step = Step(("mix", places, shares), onto, work, *sizes)
    else:
        places, used = inputs(list(node.only("product", "onto")["product"]))
        onto = skeletons[node["onto"].word(*skeletons)]
        work = product_work([s.skeleton for s in used], onto)
        mass = prod((s.mass for s in used), start=fmpq(1))
        denominator = prod((s.denominator for s in used), start=fmpz(1))
        sizes = sum(s.branches for s in used), mass, denominator
        step = Step(("product", places, onto.name), onto, work, *sizes)
    limit(step.branches, 2 * MAX_DEGREE, "the number of branches in a survey")
    limit(step.denominator.bit_length(), MAX_LAW_BITS, "the length in bits of a degree's chance")
    # The law is worked out again at every level.
    return step._replace(work=work + step.branches * (64 + step.denominator.bit_length()) // 8)
