"""plot: a picture of a certificate, a bracket or a sweep."""

import argparse

from verified.core.errors import import_extra

from .arguments import positive, require_writable
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, dest="kind", metavar="KIND")
    bound = kinds.add_parser(
        "bound", help="a theorem's figure: its bounds by depth, or its threshold"
    )
    bound.add_argument("source", metavar="CERT", help="a certificate, or a threshold's folder")
    bound.add_argument("--no-estimate", action="store_true", help="skip population dynamics")
    survey = kinds.add_parser(
        "survey", help="the law of the root's posterior in a survey or a merge"
    )
    survey.add_argument("source", metavar="CERT")
    survey.add_argument("--depth", type=positive, metavar="N", help="by default, the last")
    phases = kinds.add_parser("phases", help="the proved regions of a sweep and the gap")
    phases.add_argument("source", metavar="DIR", help="the folder of a sweep or of a threshold")
    for kind in (bound, survey, phases):
        kind.add_argument("-o", "--output", required=True, metavar="OUT", help=".pdf, .svg or .png")


def run(args: argparse.Namespace) -> int:
    from verified.publishing import plots
    from verified.publishing.plots.figure import format_of

    format_of(args.output)
    require_writable(args.output, args.source)
    import_extra("matplotlib", "plots")
    if args.kind == "phases":
        figure = plots.plot_phases(args.source)
    elif args.kind == "bound":
        figure = plots.plot_bound(args.source, not args.no_estimate)
    else:
        figure = plots.plot_survey(args.source, args.depth)
    plots.save(figure, args.output)
    say(f"Wrote {args.output}.")
    return 0
