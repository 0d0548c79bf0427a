"""Gathers what a paper carries: arXiv's ancillary files, a LaTeX fragment and its figures."""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import checker
from verified.core.errors import BadInput
from verified.workflows.library import Entry, certificates, examine
from verified.workflows.pool import DIED, run_locally
from verified.workflows.request import read_certificate

from . import latex

FRAGMENT = "theorems.tex"
FIGURES = "theorem-figures"
CHECKSUMS = "SHA256SUMS"
TITLE = "Machine-checked theorems"
HOME = Path(checker.__path__[0]).parent
README = f"""\
These files let you check the paper's computer-assisted theorems. With Python 3.11 or later,
run in this folder:

    python -m pip install "python-flint>=0.9" pyyaml
    python -m checker certificates/*.yaml

For each certificate the second command prints VERIFIED, the file's SHA-256 and the theorem
proved. Compare them with the paper. It exits with 0 only if every file is verified.

checker/ (version {checker.__version__}) is all the code that you must trust, beside Python,
FLINT and PyYAML. Start reading at checker/verdict.py; SPEC.md proves each rule.
To confirm that the files are whole: sha256sum -c {CHECKSUMS}
"""


def bundle(
    paths: Iterable[str | os.PathLike[str]] | str | os.PathLike[str],
    folder: str | os.PathLike[str],
    title: str = TITLE,
    figures: bool = True,
    workers: int = 1,
) -> list[Entry]:
    """Check the certificates, then write anc/, theorems.tex and theorem-figures/ into `folder`.

    An earlier bundle there is replaced, whole or not at all. Nothing else there is touched.
    """
    folder = Path(folder)
    sources = certificates([paths] if isinstance(paths, str | os.PathLike) else paths)
    ancillary = {
        **{p.relative_to(HOME).as_posix(): p.read_bytes() for p in HOME.glob("checker/**/*.py")},
        **{name: _project_file(name) for name in ("SPEC.md", "LICENSE")},
        "README.txt": README.encode(),
    }
    try:
        _require_replaceable(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".bundle-", dir=folder) as scratch:
            draft = Path(scratch, "new")
            copies = [draft / "anc" / "certificates" / name for name in _names(sources)]
            for source, copy in zip(sources, copies, strict=True):
                ancillary[f"certificates/{copy.name}"] = read_certificate(source)
            ancillary[CHECKSUMS] = _checksums(ancillary).encode()
            _write(draft / "anc", ancillary)
            entries, pictures = _examine_all(sources, copies, figures, workers)
            listed = {name: list(drawn) for name, drawn in pictures.items()}
            _write(draft, {FRAGMENT: latex.fragment(title, entries, listed).encode()})
            for drawn in pictures.values():
                _write(draft, drawn)
            _swap(draft, folder, Path(scratch))
    except OSError as error:
        raise BadInput(f"cannot write the bundle in {folder}: {error.strerror}") from None
    return entries


def _examine_all(
    sources: list[Path], copies: list[Path], figures: bool, workers: int
) -> tuple[list[Entry], dict[str, dict[str, bytes]]]:
    """It is the copies that are checked, so each theorem is about the bytes that are shipped."""
    found = {}
    for i, result in run_locally(_examine, [(copy, figures) for copy in copies], workers):
        entry = result[0] if result else Entry(copies[i], "unchecked", DIED)
        entry.require_verified(sources[i])
        found[i] = result
    ordered = [found[i] for i in range(len(copies))]
    return [entry for entry, _ in ordered], {entry.path.name: drawn for entry, drawn in ordered}


def _examine(job: tuple[Path, bool]) -> tuple[Entry, dict[str, bytes]]:
    path, figures = job
    entry = examine(path)
    if not (figures and entry.method == "survey"):
        return entry, {}
    from verified.publishing.plots import certificate_figures, render

    stem = f"{FIGURES}/{path.stem.replace('.', '-')}"
    drawn = certificate_figures(path)
    return entry, {f"{stem}-{kind}.pdf": render(figure, "pdf") for kind, figure in drawn.items()}


def _names(sources: list[Path]) -> list[str]:
    """Distinct names that arXiv, LaTeX and a shell all take as they are."""
    names: dict[str, str] = {}
    for source in sources:
        stem = name = re.sub(r"[^A-Za-z0-9_.-]+", "_", source.stem).strip("._-")[:100] or "proof"
        copies = 1
        while (key := name.lower().replace(".", "-")) in names:
            copies += 1
            name = f"{stem}_{copies}"
        names[key] = f"{name}.yaml"
    return list(names.values())


def _project_file(name: str) -> bytes:
    """From the checkout, or from where the wheel put it."""
    top = Path(checker.__path__[0]).parent
    places = [top / name] if (top / "pyproject.toml").exists() else []
    with suppress(metadata.PackageNotFoundError):
        installed = metadata.files("verified-reconstruction") or []
        places += [Path(file.locate()) for file in installed if file.name == name]
    for place in places:
        if place.is_file():
            return place.read_bytes()
    raise BadInput(f"this installation has no {name}; install the project again with pip")


def _checksums(files: dict[str, bytes]) -> str:
    return "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _require_replaceable(folder: Path) -> None:
    """Refuse to replace any file that an earlier bundle did not write."""
    tex, sums = (
        path.read_text("utf-8", "replace") if path.is_file() else ""
        for path in (folder / FRAGMENT, folder / "anc" / CHECKSUMS)
    )
    for part in ("anc", FIGURES, FRAGMENT):
        for path in [folder / part, *(folder / part).rglob("*")]:
            name = path.relative_to(folder).as_posix()
            if name == FRAGMENT:
                ours = tex.startswith(latex.HEADER) or not os.path.lexists(path)
            elif not path.is_file() or "__pycache__" in name or name == f"anc/{CHECKSUMS}":
                ours = True
            elif part == FIGURES:
                ours = f"{{{name}}}" in tex
            else:
                ours = _checksums({name.removeprefix("anc/"): path.read_bytes()}) in sums
            if not ours:
                raise BadInput(
                    f"{path} would be lost, as it is not part of an earlier bundle or was edited; "
                    "move it, or bundle into another folder"
                )


def _swap(draft: Path, folder: Path, bin_: Path) -> None:
    """Renames need no space, so only an interruption can stop this; then it is undone."""
    parts = ("anc", FIGURES, FRAGMENT)
    moves = [(folder / part, bin_ / part) for part in parts if os.path.lexists(folder / part)]
    moves += [(draft / part, folder / part) for part in parts if (draft / part).exists()]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                target.rename(source)
        raise
