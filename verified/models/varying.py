"""Sets one number of a model, wherever in the mapping it stands."""

from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput

from . import values
from .coupling import COUPLINGS
from .document import BASE_PAIRS, BASES, shown

# The keys of each group say one thing in different ways, so each replaces the others.
RIVALS = (COUPLINGS, ("w", "fugacity"), ("degree", "poisson"))
LAWS = ("pi", "matrix", "side", "leaves", "degree")  # these, or their rows, sum to 1
NAMED = {"pi": tuple(BASES), "rates": BASE_PAIRS}
MIRRORED = ("affinities", "rates")


def changed(given: dict[str, Any], name: str, value: Any) -> dict[str, Any]:
    """`given` is the caller's own copy. A path such as `matrix.1.2` counts from 1."""
    if name in ("poisson", "degree.poisson"):
        name, value = "degree", {"poisson": value}
    if "." in name:
        _set_entry(given, name, values.number(value, name))
        return given
    pi = given.get("pi")
    if name == "pi" and isinstance(value, int | Fraction):
        if isinstance(pi, list | dict) and len(pi) > 2:
            raise BadInput(f"pi has {len(pi)} entries; name the one to vary, such as pi.1")
        value = [value, 1 - value]
    rivals = {key for keys in RIVALS if name in keys for key in keys} - {name}
    return {**{k: v for k, v in given.items() if k not in rivals}, name: value}


def _set_entry(given: dict[str, Any], name: str, value: Fraction) -> None:
    holders: list[Any] = [given]
    places: list[Any] = []
    for word in name.split("."):
        places.append(_place(holders[-1], word, name))
        holders.append(holders[-1][places[-1]])
    if isinstance(holders.pop(), list | dict):
        raise BadInput(f"{name} is not one number; name an entry of it, such as {name}.1")
    holder, place = holders[-1], places[-1]
    key = next((key for key in places[-2::-1] if isinstance(key, str)), None)
    if place == "probability":
        _rescale([(item, place) for item in holders[-2] if item is not holder], name, value)
    elif key in LAWS and place != "poisson":
        others = holder if isinstance(holder, dict) else range(len(holder))
        _rescale([(holder, other) for other in others if other != place], name, value)
    elif key in MIRRORED and len(places) == 3:
        mirror = holders[1][_place(holders[1], str(place + 1), name)]
        mirror[_place(mirror, str(places[1] + 1), name)] = value
    holder[place] = value


def _place(holder: Any, word: str, name: str) -> Any:
    """The key or the index that one word of a path names."""
    if isinstance(holder, dict):
        places = {str(key): key for key in holder}
    elif isinstance(holder, list):
        places = {str(i + 1): i for i in range(len(holder))}
        if len(holder) == len(names := NAMED.get(name.partition(".")[0], ())):
            places |= {label: i for i, label in enumerate(names)}
    else:
        places = {}
    if word not in places:
        choices = f"; at {shown(word)} it has {', '.join(map(shown, list(places)[:8]))}"
        raise BadInput(f"the model has no entry {shown(name)}{choices if places else ''}")
    return places[word]


def _rescale(others: list[tuple[Any, Any]], name: str, value: Fraction) -> None:
    """The other chances of a law keep their ratios, and make up the rest of 1."""
    rest = 1 - values.between(value, name, 0, 1)
    where = f"a chance beside {name}"
    chances = [
        values.weight(holder.get(place, "") if isinstance(holder, dict) else holder[place], where)
        for holder, place in others
    ]
    total = sum(chances)
    for (holder, place), chance in zip(others, chances, strict=True):
        holder[place] = rest * chance / total if total else rest / len(others)
