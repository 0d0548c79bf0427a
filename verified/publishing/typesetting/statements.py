"""Theorems as an author would state them. Every number comes from what the checker verified."""

import re
from fractions import Fraction
from typing import Any

from verified.core.certificate import Certificate
from verified.models import Field, Model
from verified.models.blocks import MEANINGS
from verified.models.document import plain

from .descriptions import (
    ANY_LAW,
    NAMES,
    RESAMPLING,
    Description,
    certified,
    describe,
    parameter,
    shared_title,
)
from .notation import between, end, fraction, rounded, stating, unicode
from .optima import of_optimum
from .prose import QUANTITIES, Statement, facts_of, paragraph


def of_certificate(certificate: Certificate) -> Statement:
    if certificate.verdict.method == "duality":
        return of_optimum(certificate)
    if certificate.claim == "sharp-threshold":
        return _sharp_threshold(certificate)
    model = certified(certificate)
    description = describe(model)
    tree, degree = description.tree()
    parameters = [*degree, *description.parameters]
    conclude = {"bound": _bound, "reconstruction": _remembers, "non-reconstruction": _forgets}
    text = paragraph(
        description.opening(tree, parameters),
        conclude[certificate.claim](certificate, model, description),
        own_values(description),
        exactly=parameters,
    )
    return Statement(
        certificate.claim.capitalize().replace("Bound", "Bounds at finite depth"),
        text,
        shared_title([description]),
        remark(model, certificate.claim),
    )


def remark(model: Model | Field, *claims: str) -> str:
    if not (family := model.given["family"]).endswith("sbm"):
        return ""
    remark = " ".join(MEANINGS[claim] for claim in claims)
    return remark if family == "sbm" else remark.replace("graph", "hypergraph")


def own_values(description: Description) -> str:
    if not (own := description.rounded_from):
        return ""
    if description.conversion:
        return f"This covers {stating(own, ',')} where ${description.conversion}$."
    return f"The model stated is a rational approximation to the one with {stating(own)}"


def _verdict(outcome: str, also: list[str]) -> str:
    further = f", and it remains so {', and '.join(also)}" if also else ""
    return f"Then reconstruction is {outcome}{further}."


def _every_lambda(*ends: Fraction | int) -> str:
    return rf"for every $\lambda \in [{end(min(ends), True)}, {end(max(ends), False)}]$"


def _noise(model: Model) -> str:
    if model.given["family"] == "spin-glass":
        return r"$\lambda$ replaced by $t\lambda$"
    which = "each" if len(model.level.factors) > 1 else "the"
    return rf"{which} channel $M$ replaced by $tM + (1 - t)\mathbf{{1}}\pi^\top$"


def _forgets(certificate: Certificate, model: Any, description: Description) -> str:
    also = []
    if model.lam:
        also.append(_every_lambda(0, model.lam))
    elif model.lam is None and model.mapping["family"] != "field":
        also.append(rf"with {_noise(model)}, where $0 \le t \le 1$")
    if model.level.degree.poisson:
        also.append("for every smaller mean degree")
    text, facts = _verdict("impossible", also), facts_of(certificate)
    if "rate" not in facts:
        return text
    bound, rate = rounded(facts["bound"], True), rounded(facts["rate"], True, 1)
    rate = rate if re.fullmatch(r"[\d.]+", rate) else f"({rate})"
    start = facts["depth"]
    power, depths = (f"n - {start}", rf"n \ge {start}") if start else ("n", "n")
    decay = rf"\chi^2_n \le {bound} \cdot {rate}^{{{power}}}"
    return f"{text} At every depth ${depths}$,\n$${decay}.$$\n"


def _remembers(certificate: Certificate, model: Any, description: Description) -> str:
    also = [r"for every $\lambda$ further from 0 on that side"] if description.conversion else []
    if model.level.degree.poisson:
        also.append("for every larger mean degree")
    text = _verdict("possible", also)
    if certificate.lower is None:
        return text
    return rf"{text} At every depth $n$, $\chi^2_n \ge {rounded(certificate.lower, False)}$."


def _bound(certificate: Certificate, model: Any, description: Description) -> str:
    facts = facts_of(certificate)
    quantity, depth = QUANTITIES[facts["measure"]], facts["depth"]
    symbol = quantity.symbol.replace("_n", f"_{{{depth}}}")
    text = f"Then at depth {depth} {quantity.words} satisfies\n"
    text += f"$${between(certificate.lower, symbol, certificate.upper)}.$$\n"
    if (signal := fraction(facts["signal"])) == 1:
        return text
    if model.lam:
        reach = _every_lambda(signal * model.lam, model.lam)
    else:
        reach = rf"with {_noise(model)}, where ${rounded(signal, True, 1)} \le t \le 1$"
    return f"{text}Both bounds still hold {reach}."


def _sharp_threshold(certificate: Certificate) -> Statement:
    stated, facts = plain(certificate.verdict.model), facts_of(certificate)
    conditions = [_interval(facts["lambda"], r"\lambda")]
    values, priors = [], ""
    if stated["family"] == "potts":
        q = stated["q"]
        name, draw = NAMES["ising"] if q == 2 else f"the {q}-state Potts model", f"/{q}"
    else:
        name, draw = "the two-state F81 model", r"\pi_j"
        low, high = facts.get("pi", (None, None))
        if low == high:
            values = [parameter("pi", stated.get("pi") or [high, 1 - high])]
        else:
            conditions.insert(0, _interval((low, high), r"\pi_1"))
            priors = f", {unicode(conditions[0])}"
    description = Description(name, "", values, stated.get("degree", ANY_LAW))
    tree, degree = description.tree()
    growth = r"d\lambda^2"
    if isinstance(stated.get("degree"), int):
        growth = rf"{stated['degree']}\lambda^2"
    mean = " The number of children has the finite mean $d$." * growth.startswith("d")
    text = paragraph(
        description.opening(tree, degree + values) + mean,
        f"The channel is ${RESAMPLING}{draw}$, where {' and '.join(conditions)}.",
        f"Then reconstruction is possible if and only if ${growth} > 1$.",
        exactly=values,
    )
    return Statement("Sharp threshold", text, shared_title([description]) + priors)


def _interval(ends: tuple[Any, Any], symbol: str) -> str:
    """Rounded inwards. It is open at 1 and -1, where a channel is not noisy at all."""
    first, second = (" < " if x in (1, -1) else r" \le " for x in ends)
    # The checker gives an irrational end as a formula, such as (3 - sqrt 3)/6.
    low = ends[0].replace("sqrt", r"\sqrt") if isinstance(ends[0], str) else end(ends[0], True)
    return f"${low}{first}{symbol}{second}{end(ends[1], False)}$"
