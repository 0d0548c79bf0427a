"""Arguments that several commands share."""

import argparse
import os
import tempfile
from pathlib import Path
from typing import Any

from verified.core.errors import BadInput
from verified.methods import METHODS

MODEL_FLAGS = {
    "q": "the number of states",
    "lambda": "the channel's second eigenvalue, such as 0.555 or -1/2",
    "p": "instead of lambda: the chance that the state changes along an edge",
    "beta": "instead of lambda: the inverse temperature",
    "length": "instead of lambda: the expected substitutions per site along an edge",
    "w": "the hard-core weight",
    "fugacity": "instead of w, on a regular tree",
    "pi": "the stationary law, or a block model's group sizes, such as 0.1,0.9",
    "kappa": "the K80 or HKY ratio of transitions to transversions",
    "rates": "the GTR rates, for AC,AG,AT,CG,CT,GT",
    "transition": "the K80 chance of a transition",
    "transversion": "the K80 chance of each transversion",
    "ferromagnetic": "the chance that a spin-glass edge is +J",
    "a": "n times the chance of an edge within a group of a block model",
    "b": "n times the chance of an edge between groups",
    "affinities": "instead of a and b: a symmetric matrix of such numbers",
    "k": "the size of a hyperedge or clause",
    "matrix": "the channel, such as '[[0.9,0.1],[0.5,0.5]]'",
    "degree": "children a vertex: 3, or 2:1/2,3:1/2, or poisson:4",
    "side": "a noisy observation of every vertex: a matrix with a row for each state",
    "leaves": "how the leaves are seen: such a matrix, or 'hidden'",
}
LISTS = ("pi", "rates", "matrix", "affinities", "side", "leaves")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "model",
        metavar="MODEL",
        help="a model file, a certificate, or a family such as potts, ising, colouring, "
        "hard-core, sbm, jukes-cantor, gtr, matrix, nae-sat or xorsat",
    )
    group = parser.add_argument_group("the model's keys (these override a file's)")
    for key, meaning in MODEL_FLAGS.items():
        group.add_argument(f"--{key}", dest=f"model_{key}", metavar="X", help=meaning)


def model_mapping(args: argparse.Namespace) -> dict[str, Any]:
    """What MODEL and the flags say, for `load_model` or `with_value`. Keys may be missing."""
    from verified.models import FAMILIES, RIVALS, read_mapping, values, with_value
    from verified.models.document import scalar

    if scalar(args.model) in FAMILIES and not os.path.isfile(args.model):
        mapping = read_mapping({"family": args.model})
    elif os.path.lexists(args.model) or set(args.model) & set("./"):
        mapping = read_mapping(args.model)
    else:
        raise values.unknown("file or family", args.model, FAMILIES)
    flags = {key: text for key in MODEL_FLAGS if (text := vars(args)[f"model_{key}"]) is not None}
    for rivals in RIVALS:
        if len(both := [f"--{key}" for key in rivals if key in flags]) > 1:
            raise BadInput(f"give only one of {' and '.join(both)}")
    for key, text in flags.items():
        mapping = with_value(mapping, key, _flag_value(key, text))
    return mapping


def _flag_value(key: str, text: str) -> Any:
    from verified.models.document import parse

    if not text.lstrip().startswith(("[", "{")):
        if ":" in text:
            text = "{" + text.replace(":", ": ") + "}"
        elif key in LISTS and ";" in text:
            text = f"[[{text.replace(';', '], [')}]]"
        elif key in LISTS and not text.isalpha():
            text = f"[{text}]"
        else:
            return text
    try:
        return parse(text)
    except BadInput as error:
        raise BadInput(f"--{key}: {error}") from None


def add_claim_arguments(parser: argparse.ArgumentParser, *more_claims: str) -> None:
    parser.add_argument(
        "--claim",
        choices=["non-reconstruction", "reconstruction", "bound", *more_claims],
        help="by default, whichever of the first two the model is expected to satisfy",
    )
    parser.add_argument("--depth", type=positive, metavar="N", help="the depth of a bound")
    parser.add_argument(
        "--measure",
        choices=["chi-square", "total-variation", "guess", "mutual-information"],
        default="chi-square",
        help="what a bound bounds (default: chi-square)",
    )
    parser.add_argument(
        "--method",
        choices=sorted({method.name for method in METHODS}),
        help="by default, chosen to suit the model",
    )


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--workers", type=positive, metavar="N", help="local processes (default: one a core)"
    )


def workers(args: argparse.Namespace) -> int:
    from verified.workflows.pool import cores

    return args.workers or cores()


def add_time_limit(parser: argparse.ArgumentParser, meaning: str = "give up after this") -> None:
    parser.add_argument("--time-limit", type=seconds, metavar="SECONDS", help=meaning)


def seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("expected a positive number of seconds")
    return float(text)


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number, at least 1, not {text[:40]!r}")
    return int(text)


def require_writable(path: str, *inputs: str) -> None:
    """Fail before a long search if its result could not be saved, or would replace an input."""
    target = Path(os.path.realpath(path))
    try:
        if path.endswith(os.sep) or (target.exists() and not target.is_file()):
            raise BadInput(f"cannot write {path}: it is not a regular file")
        if target.exists() and any(os.path.exists(i) and target.samefile(i) for i in inputs):
            raise BadInput(f"cannot write {path}: it is also the input")
        if target.exists() and not os.access(target, os.W_OK):
            raise BadInput(f"cannot write {path}: it is read-only")
        tempfile.TemporaryFile(dir=target.parent).close()
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
