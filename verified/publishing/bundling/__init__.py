"""Gathers what a paper carries: arXiv's ancillary files, a LaTeX fragment and its figures."""

import hashlib
import os
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from importlib import metadata
from pathlib import Path

import checker
from verified.core.errors import BadInput, NoProof
from verified.publishing.results import Files, groups, verified_results
from verified.publishing.typesetting.prose import caption, evidence
from verified.workflows.library import Entry, Place
from verified.workflows.pool import DIED, run_locally

from . import latex

FRAGMENT = "theorems.tex"
FIGURES = "theorem-figures"
PARTS = ("anc", FIGURES, FRAGMENT)
CHECKSUMS = "SHA256SUMS"
TITLE = "Machine-checked theorems"
SENTENCES = "theorems.txt"
README = f"""\
These files let you check the paper's computer-assisted theorems. With Python 3.11 or later,
run in this folder:

    python -m pip install "python-flint>=0.9" pyyaml
    python -m checker certificates

For each certificate the second command prints VERIFIED, the file's SHA-256 and the theorem
proved, as {SENTENCES} records them. Compare them with the paper, which restates them in
mathematical notation. The command exits with 0 only if every file is verified.

checker/kernel/ (version {checker.__version__}) is all the code that you must trust, beside Python
and FLINT. The rest of checker/ reads the files and prints. SPEC.md proves each rule.
To confirm that the files are whole: sha256sum -c {CHECKSUMS}
"""


def bundle(
    paths: Place | Iterable[Place],
    folder: str | os.PathLike[str],
    title: str = TITLE,
    figures: bool = True,
    workers: int = 1,
) -> list[Entry]:
    """Check the certificates, then write anc/, theorems.tex and theorem-figures/ into `folder`.

    An earlier bundle there is replaced, whole or not at all. Nothing else there is touched.
    """
    folder, sources = Path(folder), groups(paths)
    try:
        _require_replaceable(folder)
        taken: set[str] = set()
        jobs = [(files, [_name(s, taken) for s in _stems(files)], figures) for files in sources]
        done = dict(run_locally(_typeset, jobs, workers))
        theorems: list[latex.Theorem] = []
        written: dict[str, bytes] = {}
        for index, (files, names, _) in enumerate(jobs):
            if done[index] is None:
                raise NoProof(f"{files[0][0]} is unchecked: {DIED}")
            theorems += done[index][0]
            written |= done[index][1]
            written |= {f"anc/certificates/{n}": f[1] for n, f in zip(names, files, strict=True)}
        entries = [entry for theorem in theorems for entry, _ in theorem.proofs]
        written |= {f"anc/{name}": data for name, data in _for_referees(entries).items()}
        ancillary = {n.removeprefix("anc/"): d for n, d in written.items() if n.startswith("anc/")}
        written[f"anc/{CHECKSUMS}"] = _checksums(ancillary).encode()
        written[FRAGMENT] = latex.fragment(title, theorems).encode()
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".bundle-", dir=folder) as scratch:
            _write(Path(scratch, "new"), written)
            _swap(Path(scratch, "new"), folder, Path(scratch))
    except OSError as error:
        raise BadInput(f"cannot write the bundle in {folder}: {error.strerror}") from None
    return [replace(entry, path=folder / "anc" / "certificates" / entry.path) for entry in entries]


def size(folder: str | os.PathLike[str]) -> int:
    """The bytes of the bundle in this folder."""
    paths = (
        path for part in PARTS for path in [Path(folder, part), *Path(folder, part).rglob("*")]
    )
    return sum(path.stat().st_size for path in paths if path.is_file())


def _typeset(job: tuple[Files, list[str], bool]) -> tuple[list[latex.Theorem], dict[str, bytes]]:
    """A group's theorems and their figures, from one check of the very bytes that are shipped."""
    files, names, figures = job
    renamed = {Path(file): Path(name) for (file, _), name in zip(files, names, strict=True)}
    theorems, pictures = [], {}
    for result in verified_results(files, snapshots=figures):
        proofs = [
            (replace(entry, path=renamed[entry.path]), evidence(certificate))
            for entry, certificate in zip(result.entries, result.certificates, strict=True)
        ]
        theorem = latex.Theorem(result.statement, proofs)
        if figures:
            from verified.publishing.plots import render, theorem_figure

            if figure := theorem_figure(result, titled=False):
                path = f"{FIGURES}/{proofs[0][0].path.stem.replace('.', '-')}.pdf"
                pictures[path] = render(figure, "pdf")
                words = caption(result.certificates, len(figure.axes))
                theorem = theorem._replace(figure=path, caption=words)
        theorems.append(theorem)
    return theorems, pictures


def _stems(files: Files) -> list[str]:
    """Every threshold's two files have the same names, so they take their folder's in front."""
    paths = [Path(file) for file, _ in files]
    folder = paths[0].parent.name if len(paths) > 1 else ""
    return [f"{folder}-{path.stem}" if folder else path.stem for path in paths]


def _name(source: str, taken: set[str]) -> str:
    """A new name that arXiv, LaTeX and a shell all take as it is."""
    stem = name = re.sub(r"[^A-Za-z0-9_.-]+", "_", source).strip("._-")[:100] or "proof"
    copies = 1
    while (key := name.lower().replace(".", "-")) in taken:
        copies += 1
        name = f"{stem}_{copies}"
    taken.add(key)
    return f"{name}.yaml"


def _for_referees(entries: list[Entry]) -> dict[str, bytes]:
    package = Path(checker.__path__[0])
    code = {p.relative_to(package.parent).as_posix(): p.read_bytes() for p in package.rglob("*.py")}
    sentences = (f"certificates/{e.path}\nSHA-256 {e.sha256}\n{e.words}\n" for e in entries)
    return {
        **code,
        **{name: _project_file(name) for name in ("SPEC.md", "LICENSE")},
        "README.txt": README.encode(),
        SENTENCES: "\n".join(sentences).encode(),
    }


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
    for part in PARTS:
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
    moves = [(folder / part, bin_ / part) for part in PARTS if os.path.lexists(folder / part)]
    moves += [(draft / part, folder / part) for part in PARTS if (draft / part).exists()]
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
