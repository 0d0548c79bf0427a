"""The points of a grid, each with its files in the sweep's folder."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from checker import __version__
from verified.core.errors import BadInput
from verified.core.files import write_whole
from verified.methods.kesten_stigum import ratio
from verified.models import RIVALS, Model, load_model, values, with_value
from verified.models.document import scalar, shown
from verified.workflows.request import Request, read_certificate

from .outcomes import PointOutcome

MAX_POINTS = 10_000


@dataclass
class Point:
    values: dict[str, Fraction]
    request: Request = field(repr=False)
    path: Path
    kesten_stigum: float | None
    notes: tuple[str, ...] = ()  # how the certified model differs, where it is only a nearby one
    outcome: PointOutcome = PointOutcome("pending")

    @property
    def label(self) -> str:
        return _label(self.values)

    def has_certificate(self) -> bool:
        """A damaged file is proved again, but the result of another sweep is never replaced."""
        try:
            if self.request.is_met_by(read_certificate(self.path)):
                return True
        except BadInput:
            return False
        raise BadInput(f"{self.path} is about another model or claim; sweep into another folder")

    def keep(self, outcome: PointOutcome) -> None:
        if outcome.status == "proved":
            write_whole(self.path, outcome.data)
            self._memo.unlink(missing_ok=True)
        elif outcome.status == "unproved":
            self._memo.parent.mkdir(exist_ok=True)
            write_whole(self._memo, f"{self._fingerprint}\n{outcome.detail}\n".encode())

    def remembered(self) -> str | None:
        """Why the very same search gave up before, which saves running it again."""
        if not self._memo.is_file():
            return None
        asked, _, reason = self._memo.read_text("utf-8", "replace").partition("\n")
        return reason.strip() if asked == self._fingerprint else None

    @property
    def _memo(self) -> Path:
        return self.path.parent / "unproved" / f"{self.path.stem}.txt"

    @property
    def _fingerprint(self) -> str:
        model = load_model(self.request.model, self.request.claim).mapping
        asked = repr((__version__, replace(self.request, model=model)))
        return f"request {hashlib.sha256(asked.encode()).hexdigest()}"


def grid_points(
    request: Request, grid: Mapping[str, Iterable[Any]], folder: Path, earlier: list[str]
) -> list[Point]:
    """`earlier` has the keys that the folder's last sweep varied, whose order names the files."""
    for key, listed in grid.items():
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise BadInput(f"the grid must give a list of values for {key}")
    axes = {
        str(scalar(key)): list(dict.fromkeys(values.number(scalar(x), key) for x in listed))
        for key, listed in grid.items()
    }
    if len(axes) < len(grid) or any(len(axes.keys() & rivals) > 1 for rivals in RIVALS):
        raise BadInput(f"{' and '.join(grid)} vary one thing twice")
    if not axes or not 0 < prod(map(len, axes.values())) <= MAX_POINTS:
        raise BadInput(f"a grid must have from 1 to {MAX_POINTS} points")
    if earlier and set(earlier) != set(axes):
        raise BadInput(
            f"the sweep in {folder} varies {' and '.join(earlier)}; vary the same keys "
            "(one value each will do), or sweep into another folder"
        )
    keys = earlier or list(axes)
    return [
        point_at(request, dict(zip(keys, chosen, strict=True)), folder)
        for chosen in product(*(axes[key] for key in keys))
    ]


def point_at(request: Request, chosen: dict[str, Fraction], folder: Path) -> Point:
    mapping = request.model
    try:
        for key, value in chosen.items():
            mapping = with_value(mapping, key, value)
        model = load_model(mapping, request.claim or "non-reconstruction")
    except BadInput as error:
        raise BadInput(f"at {_label(chosen)}: {error}") from None
    name = "_".join(f"{key}={_exact(value)}" for key, value in chosen.items())
    return Point(
        chosen,
        replace(request, model=mapping),
        folder / f"{name.replace('/', 'over')}.yaml",
        ratio(model) if isinstance(model, Model) else None,
        model.notes if model.approximate else (),
    )


def values_in(name: str, keys: list[str]) -> dict[str, Fraction]:
    """The exact values in the name of a point's file."""
    parts = dict(part.split("=") for part in name.removesuffix(".yaml").split("_"))
    return {key: Fraction(parts[key].replace("over", "/")) for key in keys}


def _exact(value: Fraction) -> str:
    return shown(value) if len(str(value)) <= 60 else str(value)


def _label(chosen: dict[str, Fraction]) -> str:
    return ", ".join(f"{key} = {shown(value)}" for key, value in chosen.items())
