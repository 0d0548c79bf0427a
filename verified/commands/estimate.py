"""estimate: what population dynamics says of a model. It proves nothing."""

import argparse
import json
from contextlib import closing
from dataclasses import asdict

from .arguments import add_model_arguments, add_time_limit, model_mapping, positive
from .terminal import say

MAX_ROWS = 25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument("--depth", type=positive, default=100, metavar="N", help="default: 100")
    parser.add_argument(
        "--population", type=positive, default=40_000, metavar="N", help="default: 40000"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument("--json", action="store_true", help="print every depth, as one object")
    add_time_limit(parser)


def run(args: argparse.Namespace) -> int:
    from verified.core.search import Search
    from verified.methods.estimation import estimate
    from verified.models import Field, load_model

    model = load_model(model_mapping(args), "bound")
    with closing(Search(args.time_limit, progress=True)) as search:
        result = estimate(model, args.depth, args.population, args.seed, search)
    if args.json:
        print(json.dumps({"proof": False, **asdict(result)}))
        return 0
    for note in model.notes if model.approximate else ():
        say(f"Note. {note}")
    say(f"Estimate, not a proof: population {args.population:,}, seed {args.seed}.")
    say(f"{'height' if isinstance(model, Field) else 'depth':>6}  chi-square  error (99%)")
    stride = -(-args.depth // MAX_ROWS)
    for depth, value, error in zip(result.depths, result.chi_square, result.error, strict=True):
        if depth % stride == 0 or depth in (1, args.depth):
            say(f"{depth:>6}  {value:<11.5g} {error:.2g}")
    if model.side or model.leaves:
        return 0  # such a model has bounds, but no side
    if result.outlook == "unclear":
        say("The run does not settle which side the model is on; try a larger --depth.")
    else:
        say(f"This suggests {result.outlook}. Only `prove` can establish it.")
    return 0
