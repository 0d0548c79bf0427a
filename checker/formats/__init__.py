"""Readers: each turns a document into plain data for the kernel. They may refuse, but not accept.

They also solve for what the kernel only verifies, estimate the work, and compare stated values.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..kernel import Theorem

# Every certificate opens with these keys, in this order.
OPENING = ("format", "model", "claim", "method")


class Case(NamedTuple):
    method: str  # the kernel's module
    data: dict[str, Any]
    review: Callable[[Theorem], list[str]]  # rejects a false stated value; returns the account
    explanation: Callable[[Theorem], Iterable[str]] = lambda _: ()
    snapshots: Callable[[Theorem], Iterable] = lambda _: ()
