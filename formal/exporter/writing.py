"""The text that Driver/Reader.lean reads."""

from checker.reader import Node

# The constructors of Lean's `Plan`.
NO_BRANCH, BRANCH, PRODUCT = range(3)
# Both sides list every pair of a product, at some hundred bytes each.
MOST_PAIRS = 3_000_000


class Unsupported(Exception):
    """The certificate uses something for which there is no rule in Lean."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"the Lean checker does not cover {feature}")


def limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Unsupported(f"more than {most:,} {things}")


def written(value: object) -> str:
    """A list is its length and its entries; a tuple is a structure, so just its fields.

    A function is a part that is dear to make, and so waits until the limits have been tested.
    """
    if callable(value):
        value = value()
    if isinstance(value, list):
        value = (len(value), *value)
    return " ".join(map(written, value)) if isinstance(value, tuple) else str(value)


def block(node: Node) -> list[str]:
    return node.rows(".*", most=10**6)


def covered(node: Node, *keys: str) -> Node:
    """Another key could change what the certificate means."""
    for key in node.mapping():
        if key not in keys:
            raise Unsupported(f"the key {key!r}")
    return node
