"""Chooses the rule that closes a proof: once chi-square is in its basin, every level contracts."""

from math import log

from verified.core.errors import NoProof
from verified.methods.kesten_stigum import ratio
from verified.models.types import Model

from .channel import ChannelClosing
from .forms import forms
from .potts import PUBLISHED, PottsClosing, theorem_10_applies
from .rule import Closing

__all__ = ["PUBLISHED", "Closing", "closing_rule"]

NEAREST = 1e-7  # how close to 1 the rate of a level may come
USEFUL_BASIN = 1e-5  # a survey for a bound goes down a little further than this, at no great cost


def closing_rule(model: Model, depth: int | None = None) -> Closing:
    """The rule with the widest basin, or the one that gives the best bound at a great `depth`.

    Raises NoProof, at once, where no survey can close.
    """
    level = model.level
    rules: list[Closing] = [ChannelClosing(level, form) for form in forms(model)]
    rules = [rule for rule in rules if rule.linear_rate < 1 - NEAREST]
    if not rules:
        raise NoProof(
            f"no survey can close: d |lambda_2|^2 = {ratio(model):.8g} must be below"
            f" 1 - {NEAREST:g}, where d is the mean degree and lambda_2 the second eigenvalue"
        )
    if model.lam and theorem_10_applies(model):
        return PottsClosing(level, model.lam)
    widest = max(rules, key=lambda rule: rule.basin)
    if depth is None:
        return widest
    return min(
        (rule for rule in rules if rule.basin >= min(widest.basin, USEFUL_BASIN)),
        key=lambda rule: log(rule.kappa) + depth * log(rule.rate(USEFUL_BASIN / 10)),
    )
