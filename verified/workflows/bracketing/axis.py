"""A model with one of its numbers left free."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput
from verified.methods import FORGETS
from verified.models import COUPLINGS, Model, given_of, load_broadcast, with_value
from verified.models.document import plain
from verified.workflows.request import Request, recorded

from .bracket import WHOLE, Bracket, Side


@dataclass(frozen=True)
class Axis:
    given: dict[str, Any]
    key: str
    # A large computed matrix takes half a second to load, and each end is asked for many times.
    _loaded: dict[Fraction, Model] = field(default_factory=dict, compare=False, repr=False)

    @property
    def whole(self) -> bool:
        return self.key in WHOLE

    def at(self, value: Fraction) -> dict[str, Any]:
        return with_value(self.given, self.key, value)

    def model(self, value: Fraction) -> Model:
        if value not in self._loaded:
            self._loaded[value] = load_broadcast(self.at(value), FORGETS)
        return self._loaded[value]

    def monotone(self, values: Iterable[Fraction]) -> bool:
        """Whether, all along their range, the weaker model is a merge of the stronger."""
        first, *others = models = [self.model(value) for value in values]
        if self.key in ("degree", "poisson"):  # branches may be ignored, or thinned
            return all(model.level.factors == first.level.factors for model in others)
        lambdas = [model.lam for model in models if model.lam is not None]
        if self.key not in COUPLINGS or len(lambdas) < len(models):
            return False
        return min(lambdas) * max(lambdas) >= 0

    def bracket(self, goal: Fraction, sides: Iterable[Side]) -> Bracket:
        sides = list(sides)
        values = [side.value for side in sides]
        approximate = any(self.model(value).approximate for value in values)
        monotone = bool(sides) and self.monotone(values)
        bracket = Bracket(self.key, monotone, goal, approximate=approximate)
        for side in sides:
            bracket = bracket.with_side(side)
        return bracket

    def locate(self, data: bytes, one: Fraction, other: Fraction) -> Fraction | None:
        """The value that a certificate is about, if any. `one` and `other` are two valid values.

        A number that it states is usually the value itself, and otherwise linear in it.
        """
        stated = dict(numbers(terms_of(data)))
        ends = [(self.at(x), plain(self.model(x).mapping)) for x in (one, other)]
        for first, second in zip(*ends, strict=True):
            low, high = dict(numbers(first)), dict(numbers(second))
            for key in stated:
                if key in low and high.get(key, low[key]) != low[key]:
                    value = one + (other - one) * (stated[key] - low[key]) / (high[key] - low[key])
                    if self.is_proved_at(value, data):
                        return value
        return None

    def is_proved_at(self, value: Fraction, data: bytes) -> bool:
        try:
            return Request(self.at(value)).is_met_by(data)
        except BadInput:
            return False


def terms_of(data: bytes) -> dict[str, Any]:
    """A certificate's model, in its user's terms if it has them."""
    return given_of(data) or recorded(data).model


def numbers(value: Any, path: str = "") -> Iterator[tuple[str, Fraction]]:
    """Each number in a model, under the key that varies it."""
    if isinstance(value, int | Fraction):
        yield path.replace("degree.poisson", "poisson"), Fraction(value)
    elif path == "pi" and isinstance(value, list) and len(value) == 2:
        yield from numbers(value[0], path)
    elif isinstance(value, Mapping | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from numbers(item, f"{path}.{key}".lstrip("."))
