"""prove: from a model and a claim to a certificate that the checker has verified."""

import math
from contextlib import closing

from verified.core.certificate import Certificate
from verified.core.errors import BadInput, NoProof
from verified.core.search import Search
from verified.methods import FORGETS, REMEMBERS, SIDES
from verified.methods.kesten_stigum import ratio
from verified.models import Source, load_broadcast
from verified.models.reading import OBSERVATIONS
from verified.workflows.attempts import Contest
from verified.workflows.request import Request, requested


def prove(
    model: Source,
    claim: str | None = None,
    depth: int | None = None,
    measure: str = "chi-square",
    method: str | None = None,
    search: Search | None = None,
    time_limit: float | None = None,
) -> Certificate:
    """Prove `claim`; with none, a bound if there is a depth, else the side that is true.

    Raises NoProof, saying how far each method got, or BadInput.
    """
    request = requested(model, claim, depth, measure, method)
    with closing(search or Search(time_limit)) as search:
        if request.claim == "bound":
            from verified.workflows.bounding import prove_bound

            return prove_bound(request, search)
        return search.run(_sharpen if request.claim == "sharp-threshold" else _decide, request)


def beyond_kesten_stigum(source: Source, claim: str) -> str | None:
    """A remark, if a proof of this claim shows that the Kesten-Stigum bound is not sharp."""
    if claim != REMEMBERS:
        return None
    # Of the two roundings of an irrational lambda, this is the stronger; the margin is for floats.
    growth = ratio(load_broadcast(source, FORGETS)) + 1e-9
    if growth >= 1:
        return None
    places = 3 - math.floor(math.log10(1 - growth))
    return (
        "This beats the Kesten-Stigum bound, which needs d lambda_2^2 > 1: "
        f"here it is about {growth:.{places}f}."
    )


def _sharpen(request: Request, search: Search) -> Certificate:
    from verified.methods.polynomial import prove_sharp_threshold

    if observed := [key for key in OBSERVATIONS if key in request.model]:
        raise BadInput(f"a model with {observed[0]} has bounds only, and so no threshold")
    search.turn_to("sharp-threshold")
    return prove_sharp_threshold(request.model, search, request.method)


def _decide(request: Request, search: Search) -> Certificate:
    claims = [request.claim] if request.claim else SIDES
    with closing(Contest(request.model, claims, search, request.method)) as contest:
        found = contest.open() or contest.advance(estimate=request.method is None)
        if found is None:
            raise NoProof("\n".join(contest.obstacles + contest.reasons()))
        if found.claim not in claims:
            raise NoProof(_refutation(found))
        return found


def _refutation(found: Certificate) -> str:
    """Why the claim opposite to this certificate's has no proof."""
    if found.verdict.method == "kesten-stigum":
        return "the model is above the Kesten-Stigum bound, so reconstruction holds"
    return f"the opposite is true: {found.claim} is proved by {found.verdict.method}"
