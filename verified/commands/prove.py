"""prove: from a model to a checked certificate."""

import argparse

from verified.core.sentences import readable

from .arguments import (
    add_claim_arguments,
    add_model_arguments,
    add_time_limit,
    model_mapping,
    require_writable,
)
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="the certificate")
    add_claim_arguments(parser, "sharp-threshold")
    add_time_limit(parser)


def run(args: argparse.Namespace) -> int:
    from verified.core.search import Search
    from verified.models import load_model

    mapping = model_mapping(args)
    complete = args.claim != "sharp-threshold"  # that claim is about a whole family
    if complete:
        load_model(mapping)
    require_writable(args.output, args.model)

    from verified.workflows.proving import beyond_kesten_stigum, prove

    search = Search(args.time_limit, progress=True)
    certificate = prove(mapping, args.claim, args.depth, args.measure, args.method, search)
    certificate.save(args.output)
    for note in load_model(mapping, certificate.claim).notes if complete else ():
        say(f"Note. {readable(note)}")
    say(f"Theorem. {readable(certificate.theorem)}")
    if complete and (remark := beyond_kesten_stigum(mapping, certificate.claim)):
        say(remark)
    say(f"Checked and written to {args.output} ({len(certificate.data):,} bytes).")
    return 0
