"""The text that Driver/Reader.lean reads."""

from checker.reader import Node

# The constructors of Lean's `Plan`.
NO_BRANCH, BRANCH, PRODUCT = range(3)


class Unsupported(Exception):
    """The certificate uses something for which there is no rule in Lean."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"the Lean checker does not cover {feature}")


def written(value: object) -> str:
    """A list is its length and its entries; a tuple is a structure, so just its fields."""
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
