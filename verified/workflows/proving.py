"""prove: chooses the side and the method, and returns a certificate that the checker verified."""

from collections.abc import Callable, Iterator
from functools import partial

from checker.measures import MEASURES
from checker.verdict import METHODS
from verified.core.certificate import Certificate, certify
from verified.core.errors import BadInput, NoProof, OutOfTime
from verified.core.search import Search
from verified.methods import merge, polynomial
from verified.models import Model, Source, load_model, read_mapping

CLAIMS = ("non-reconstruction", "reconstruction", "bound", "sharp-threshold")
MAX_DEPTH = 10**9
# Seconds of counted work for a survey: before other methods, and against the estimate's advice.
QUICK, DOUBTFUL = 1.0, 20.0

Method = Callable[[Model, Search], Certificate]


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

    Raises NoProof, saying how far the search got, or BadInput.
    """
    claim = _claim(claim, depth, measure, method)
    search = search or Search(time_limit)
    if claim == "sharp-threshold":
        return polynomial.prove_sharp_threshold(read_mapping(model), search, method)
    if claim == "bound" and depth is not None:
        return _bound(model, depth, measure, search)
    failures: dict[str, str] = {}
    for side, name, attempt in _attempts(model, claim, method, search):
        try:
            return attempt(_broadcast(model, side), search)
        except OutOfTime as failure:
            raise OutOfTime(f"{side} by {name}: {failure}") from None
        except NoProof as failure:
            failures[f"{side} by {name}"] = str(failure)
    raise NoProof("\n".join(f"{what}: {why}" for what, why in failures.items()))


def _claim(claim: str | None, depth: int | None, measure: str, method: str | None) -> str | None:
    """The claim that the options ask for, once they are known to agree."""
    if claim not in (None, *CLAIMS):
        raise BadInput(f"unknown claim {claim!r}; expected one of: {', '.join(CLAIMS)}")
    if measure not in MEASURES:
        raise BadInput(f"unknown measure {measure!r}; expected one of: {', '.join(MEASURES)}")
    if claim is None and depth is not None:
        claim = "bound"
    if claim == "bound":
        if not isinstance(depth, int) or not 1 <= depth <= MAX_DEPTH:
            raise BadInput(f"a bound needs a depth, a whole number from 1 to {MAX_DEPTH:,}")
    elif depth is not None or measure != "chi-square":
        raise BadInput("a depth and a measure go with the claim 'bound' only")
    if method is None:
        return claim
    claims = [claim] if claim else CLAIMS[:2]
    for candidate in claims:
        if method in METHODS[candidate]:
            return candidate
    known = ", ".join(name for candidate in claims for name in METHODS[candidate])
    raise BadInput(f"the method {method!r} does not prove {' or '.join(claims)}; these do: {known}")


def _broadcast(source: Source, claim: str) -> Model:
    model = load_model(source, claim)
    if not isinstance(model, Model):
        raise BadInput("a random field has bounds only: give the claim 'bound' and a depth")
    return model


def _bound(source: Source, depth: int, measure: str, search: Search) -> Certificate:
    from verified.methods.survey.bound import upper_sections

    model = load_model(source, "bound")
    sections, upper = upper_sections(model, depth, measure, search)
    lower, _ = merge.lower_section(model, depth, measure, search, float(upper))
    search.report("checking the certificate")
    body = {"depth": depth, "measure": measure, **sections, "lower": lower}
    return certify(model.mapping, "bound", "survey", body)


def _survey(model: Model, search: Search, **budget: float) -> Certificate:
    from verified.methods.survey.forgetting import prove_forgetting

    return prove_forgetting(model, search, **budget)


BY_NAME: dict[str, Method] = {
    "survey": _survey,
    "cone": polynomial.prove_cone,
    "potentials": polynomial.prove_potentials,
    "merge": merge.prove_by_merge,
    "moments": merge.prove_by_moments,
    "kesten-stigum": merge.prove_kesten_stigum,
}


def _plainly_forgets(model: Model, search: Search) -> bool:
    """A quick proof of the opposite saves a search for merges, which is slow to fail."""
    if "cone" in polynomial.methods_for(model):
        return True
    try:
        _survey(model, search, seconds=QUICK / 2)
    except OutOfTime:
        raise
    except NoProof:
        return False
    return True


def _attempts(
    source: Source, claim: str | None, method: str | None, search: Search
) -> Iterator[tuple[str, str, Method]]:
    """What to try, the cheapest first. Each is worked out only once those before it have failed."""
    forgets, remembers = CLAIMS[:2]
    model = _broadcast(source, claim or forgets)
    above = merge.above_kesten_stigum(model)
    if above and claim == forgets:
        raise NoProof("the model is above the Kesten-Stigum bound, so reconstruction holds")
    if claim and method:
        yield claim, method, BY_NAME[method]
        return
    if above:
        yield remembers, "kesten-stigum", BY_NAME["kesten-stigum"]
    elif claim == remembers and _plainly_forgets(model, search):
        raise NoProof("reconstruction does not hold: non-reconstruction can be proved")
    if above or claim == remembers:
        yield remembers, "merge", merge.prove_reconstruction
        return

    others = polynomial.methods_for(model)
    # Within 3% of the Kesten-Stigum bound a survey takes seconds, and the cone no time.
    if "cone" not in others or polynomial.scope.growth(model) < 0.97:
        yield forgets, "survey", partial(_survey, seconds=QUICK)
    for name in others:
        yield forgets, name, BY_NAME[name]

    from verified.methods.estimation import seems_reconstructible

    if seems_reconstructible(model):
        if claim is None:
            yield remembers, "merge", merge.prove_reconstruction
        yield forgets, "survey", partial(_survey, seconds=DOUBTFUL)
    else:
        yield forgets, "survey", _survey
        if claim is None:
            yield remembers, "merge", merge.prove_reconstruction
