"""What all the theorems share: their form, their notation, and the words around them.

Text is prose with $...$ and $$...$$, and holds nothing that a user typed but numbers.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from verified.core.certificate import Certificate

from .notation import Parameter, listing


class Quantity(NamedTuple):
    symbol: str
    words: str
    label: str  # on a figure's axis
    definition: str


QUANTITIES = {
    "chi-square": Quantity(
        r"\chi^2_n",
        r"the $\chi^2$ information on the root",
        "χ² information on the root",
        r"$\chi^2_n = \mathbf{E} \sum_i (P_n(i) - \pi_i)^2 / \pi_i$",
    ),
    "total-variation": Quantity(
        r"\mathrm{TV}_n",
        "the largest total variation between two values of the root",
        "largest total variation",
        r"$\mathrm{TV}_n$ for the largest total variation distance between the laws of what is "
        "observed under two states of the root",
    ),
    "guess": Quantity(
        "G_n",
        "the probability of guessing the root",
        "probability of guessing the root",
        r"$G_n = \mathbf{E} \max_i P_n(i)$",
    ),
    "mutual-information": Quantity(
        "I_n",
        "the mutual information with the root, in nats,",
        "mutual information (nats)",
        r"$I_n = \mathbf{E} \sum_i P_n(i) \ln(P_n(i) / \pi_i)$",
    ),
}
SETTING = (
    r"The root of a tree gets a random state of law $\pi$. States are passed down the tree: along "
    r"an edge with the channel $M$, a vertex in state $i$ gives its child the state $j$ with "
    r"probability $M_{ij}$. An observer sees the tree and its leaves at depth $n$, and $P_n$ is "
    r"the posterior law of the root. Reconstruction is \emph{impossible} if $P_n \to \pi$ in "
    r"probability, and \emph{possible} otherwise. A degree counts only what lies below a vertex."
)
FIELDS = (
    r" On a hypertree or in a random field, a branch joins a vertex to one or more children. A "
    r"configuration then has probability proportional to the product of its branches' weights, "
    r"which are 1 or 0 for a constraint, and $\pi$ is the marginal of the root."
)
SUBADDITIVE = r"polynomial inequalities under which the $\chi^2$ information is subadditive"
# What each method's certificate holds.
EVIDENCE = {
    "survey": "surveys that bound the information from above, and a contraction that takes it to 0",
    "entropy": "an inequality by which the mutual information shrinks at every level",
    "cone": SUBADDITIVE,
    "binary-cone": SUBADDITIVE,
    "potentials": "polynomial potentials that fall at every level",
    "merge": "an informative experiment that the leaves at every depth can simulate",
    "moments": "an estimator of the root whose variance stays bounded at every depth",
    "kesten-stigum": "a witness that the model is above the Kesten–Stigum bound",
    "duality": "multipliers that prove this by linear-programming duality",
}
BOUND_EVIDENCE = "surveys for the upper bound, and statistics of what is observed for the lower"


class Statement(NamedTuple):
    heading: str
    text: str
    title: str = ""  # the model in plain text, for a figure
    remark: str = ""


def evidence(certificate: Certificate) -> str:
    if certificate.claim == "bound":
        return BOUND_EVIDENCE
    words = EVIDENCE[str(certificate.verdict.method)]
    if certificate.claim == "sharp-threshold":
        return f"{words}; above the threshold the Kesten–Stigum theorem applies"
    return words


def preamble(statements: Sequence[Statement]) -> str:
    """What a reader must be told first: no more than these theorems use."""
    text = " ".join(statement.text for statement in statements)
    if not any(statement.title for statement in statements):
        return ""
    used = [q.definition for q in QUANTITIES.values() if q.symbol.removesuffix("n") in text]
    fields = FIELDS * ("hypertree" in text or "random field" in text)
    return SETTING + fields + (f" We write {listing(used)}." if used else "")


def caption(certificates: Sequence[Certificate], panels: int) -> str:
    first = certificates[0]
    if len(certificates) > 1:
        below = r", and below, the $\chi^2$ information on the root by depth" * (panels > 1)
        return f"Where each phase is proved{below}"
    if first.claim == "sharp-threshold":
        return "The two phases"
    words = QUANTITIES[facts_of(first).get("measure", "chi-square")].words
    return f"T{words[1:].removesuffix(',')}, by depth"


def facts_of(certificate: Certificate) -> dict[str, Any]:
    assert certificate.verdict.theorem is not None
    return certificate.verdict.theorem.facts


def paragraph(*sentences: str, exactly: Sequence[Parameter] = ()) -> str:
    if any(found[0] != "=" for p in exactly if p.symbol != "z" and (found := p.written())):
        sentences += (r"The certificate gives exactly each value that is marked $\approx$.",)
    return re.sub(r"\s*\n\s*", "\n", re.sub(" +", " ", " ".join(sentences))).strip()
