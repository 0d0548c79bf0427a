"""The two certificates of a bracket, as one theorem."""

from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from .descriptions import (
    KEYS,
    Description,
    certified,
    describe,
    shared_title,
)
from .notation import Parameter, end, stating
from .prose import Statement, paragraph
from .statements import own_values, remark

if TYPE_CHECKING:
    from verified.workflows.bracketing import Bracket


def of_bracket(bracket: "Bracket") -> Statement | None:
    """None unless both sides are proved, for models that one description fits."""
    sides = bracket.non_reconstruction, bracket.reconstruction
    if not (sides[0] and sides[1]):
        return None
    forgets, remembers = sides[0].certificate, sides[1].certificate
    model = certified(forgets)
    one, other = describe(model), describe(certified(remembers))
    general = one.degree != other.degree
    (tree, first), (other_tree, second) = one.tree(general), other.tree(general)
    if (one.name, one.meaning, tree) != (other.name, other.meaning, other_tree):
        return None
    first, second = first + one.parameters, second + other.parameters
    common = [p for p in first if p in second]
    kept = [p for p in one.rounded_from if p in other.rounded_from]

    def point(description: Description, parameters: list[Parameter], stop: str) -> str:
        varied = [p for p in parameters if p not in common]
        if not (own := [p for p in description.rounded_from if p not in kept]):
            return stating(varied, stop)
        varied = [p for p in varied if all(p.symbol != given.symbol for given in own)]
        relation = "covers" if description.conversion else "approximates"
        return f"{stating(varied, ',')} which {relation} {stating(own, stop)}"

    sentences = [
        one.opening(tree, common),
        f"Then reconstruction is impossible at {point(one, first, ';')}",
        f"it is possible at {point(other, second, '.')}",
    ]
    if kept:
        sentences.append(own_values(replace(one, rounded_from=kept)))
    elif conversion := one.conversion or other.conversion:
        sentences.append(f"Here ${conversion}$.")
    if bracket.monotone and bracket.key in KEYS:
        sentences.append(_threshold(bracket.key, sides[0].value, sides[1].value))
    return Statement(
        "Threshold" if bracket.monotone else "Two phases",
        paragraph(*sentences, exactly=first + second),
        shared_title([one, other]),
        remark(model, forgets.claim, remembers.claim),
    )


def _threshold(key: str, forgets: Fraction, remembers: Fraction) -> str:
    low, high = sorted((forgets, remembers))
    if key == "degree" and high - low == 1:
        return rf"So it is possible if and only if $d \ge {high}$."
    symbol = KEYS[key][1]
    return (
        f"By monotonicity, the two phases meet at a threshold ${symbol}_c$ with\n"
        rf"$${end(low, False)} \le {symbol}_c \le {end(high, True)}.$$" + "\n"
    )
