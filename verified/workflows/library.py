"""A folder of certificates: check them, make them again from their records, or tabulate them."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from checker.verdict import METHODS, Verdict, check
from verified.core.certificate import Certificate
from verified.core.errors import BadInput, NoProof
from verified.models import given_of
from verified.models.document import read_file
from verified.models.values import keyed
from verified.workflows.bracketing import Bracket
from verified.workflows.pool import DIED, run_locally
from verified.workflows.request import read_certificate, recorded, summary

Place = str | os.PathLike | Certificate | Bracket


@dataclass(frozen=True)
class Entry:
    """What the checker said of one file."""

    path: Path
    status: str
    words: str  # the theorem, or why there is none
    claim: str = ""
    method: str = ""
    model: str = ""
    sha256: str = ""

    def require_verified(self) -> None:
        if self.status != "verified":
            kind = BadInput if self.status == "malformed" else NoProof
            raise kind(f"{self.path} is {self.status}: {self.words}")


def certificates(places: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """Each file named, and the .yaml files of each folder named."""
    paths = []
    for place in map(Path, places):
        found = sorted(place.glob("*.yaml")) if place.is_dir() else [place]
        if not found or not place.exists():
            raise BadInput(f"there is no certificate at {place}")
        paths += found
    return list(dict.fromkeys(paths))


def gather(place: Place) -> list[tuple[str, bytes]]:
    """The name and the bytes of each certificate, whether it is in a file or in memory."""
    if isinstance(place, Bracket):
        return [(f"{claim}.yaml", side.certificate.data) for claim, side in place.sides.items()]
    if isinstance(place, Certificate):
        return [(f"{place.claim}.yaml", place.data)]
    return [(str(path), read_certificate(path)) for path in certificates([place])]


def examine(path: Path) -> Entry:
    return entry_of(path, check(read_certificate(path)))


def entry_of(path: Path, verdict: Verdict) -> Entry:
    if verdict.theorem is None:
        return Entry(path, verdict.status, str(verdict.reason))
    model = verdict.model["family"] if verdict.method == "duality" else summary(verdict.model)
    facts = (verdict.claim, verdict.method, model, verdict.sha256)
    return Entry(path, verdict.status, verdict.theorem.sentence, *map(str, facts))


def check_all(paths: list[Path], workers: int = 1) -> Iterator[Entry]:
    """In the order in which they finish. The largest start first, to keep all workers busy."""
    paths = sorted(paths, key=os.path.getsize, reverse=True) if workers > 1 else paths
    for index, entry in run_locally(examine, paths, workers):
        yield entry or Entry(paths[index], "unchecked", DIED)


def regenerate(paths: list[Path], workers: int = 1) -> Iterator[tuple[Path, bytes | str]]:
    """Each path with its new, checked certificate, or with the reason that there is none."""
    for index, result in run_locally(_prove_again, paths, workers):
        yield paths[index], result or DIED


def _prove_again(path: Path) -> bytes | str:
    try:
        request = recorded(data := read_certificate(path), "it")
        if request.method != "duality":
            return replace(request, model=given_of(data) or request.model).prove().data
        from verified.ground import regenerate

        return regenerate(path).data
    except (BadInput, NoProof) as error:
        return str(error)


def read_sources(path: str | os.PathLike[str]) -> dict[str, Any]:
    """For the name of each certificate, the `earlier` bound and its `source`."""
    sources = read_file(path)
    if not isinstance(sources, dict):
        raise BadInput(f"{path} must map the names of certificates to 'earlier' and 'source'")
    for name, source in sources.items():
        keyed(source, f"{path}: {name}", ["earlier", "source"])
    return sources


def table(entries: Iterable[Entry], sources: dict[str, Any], page: Path) -> str:
    """A Markdown page, to be saved at `page`."""
    lines = [
        "# Results",
        "",
        "Each theorem is in the checker's words. `python -m verified library table` writes this",
        "page from the checker's output and a file of earlier bounds with their sources.",
    ]
    order, claim = ["", *METHODS], None
    for entry in sorted(entries, key=lambda e: (order.index(e.claim), _natural(e.path.name))):
        entry.require_verified()
        if entry.claim != claim:
            claim = entry.claim
            lines += ["", f"## Claim: {claim}", ""]
            lines += ["| certificate | model | theorem | earlier | source |", "|---" * 5 + "|"]
        source = sources.get(entry.path.name, {})
        cells = (entry.model, entry.words, source.get("earlier", ""), source.get("source", ""))
        link = quote(Path(os.path.relpath(entry.path, page.parent)).as_posix())
        row = [f"[{_markdown(entry.path.name)}]({link})", *map(_markdown, cells)]
        lines.append(f"| {' | '.join(row)} |")
    return "\n".join([*lines, ""])


def _natural(name: str) -> list[Any]:
    return [int(part) if i % 2 else part for i, part in enumerate(re.split("([0-9]+)", name))]


def _markdown(text: Any) -> str:
    """Escape what could be markup. Neither _ inside a word nor < before = or a space can be."""
    markup = r"[\\`*\[\]|~$&]|<(?![= ])|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", " ".join(str(text).split()))
