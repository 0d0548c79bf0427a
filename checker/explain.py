"""For --explain: rows as convex combinations of probability vectors. No verdict rests on this."""

from collections.abc import Iterator
from operator import mul

from flint import fmpq, fmpq_mat

from .formats.skeletons import Points, Rows
from .formats.values import Vector
from .kernel import listed
from .kernel.skeleton import ZERO


def explain(table: Rows, matrix: fmpq_mat, child: Points, pi: Vector) -> Iterator[str]:
    """The paper's identities eta = sum of alpha_i S_i, with the corners among the S_i."""
    source, target, lines = table.source, table.target, matrix.tolist()
    prior = pi if len(pi) == target.q else [fmpq(1)] * target.q  # a chain's domain has no prior

    def image(points: Points, j: int, g: int) -> Vector:
        point = [points.points[j][a] for a in points.group[g]]
        ratio = points.ratio
        return point if ratio is None else [fmpq(0) if e == ZERO else ratio**e for e in point]

    def posterior(atom: Vector) -> tuple[fmpq, str]:
        joint = list(map(mul, prior, atom))
        return sum(joint), listed([x / sum(joint) for x in joint])

    yield f"table {table.name}, from {source.name} to {target.name}:"
    for (first, *others), terms in zip(table.sources, table.terms, strict=True):
        joint, names = image(source, first, 0), [str(first)]
        for j, g in (divmod(k, table.order) for k in others):
            joint = [x * y for x in joint for y in image(child, j, g)]
            names.append(f"{j}.{g}" if g else str(j))
        rest = [sum(map(mul, line, joint)) for line in lines]
        if not any(rest):
            continue
        mass, eta = posterior(rest)
        parts = [[fmpq(w, 1 << table.bits) * x for x in image(target, j, g)] for w, j, g in terms]
        rest = [x - sum(part[a] for part in parts) for a, x in enumerate(rest)]
        parts += [[x * int(a == b) for b in range(len(rest))] for a, x in enumerate(rest)]
        shares = [posterior(part) for part in parts if any(part)]
        right = " + ".join(f"{share / mass} {point}" for share, point in shares)
        yield f"  {','.join(names)}: {eta} = {right}"
