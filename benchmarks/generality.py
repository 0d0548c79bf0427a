"""How many random channels well below the Kesten-Stigum bound get a verdict, and hypertrees."""

import argparse
from fractions import Fraction
from functools import partial
from itertools import product
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from verified import NoProof, prove

from .harness import Timing, call, heading, python, report

MOST_RATIO, LEAST_CHANCE = 0.7, 0.05  # d |lambda_2|^2, and the smallest entry of pi
MOST_DEGREE = 1000
TIME_LIMIT = 60
# By number of states, how many channels: in an ordinary run, and in a large one.
SAMPLES = {2: (10, 30), 3: (10, 30), 4: (3, 30), 5: (0, 20), 6: (0, 4), 7: (0, 2)}
HYPERTREES = [
    "xorsat --k 3 --degree poisson:2.45",
    "hypergraph-colouring --k 5 --degree 46",
    "hypergraph-colouring --k 6 --degree 107",
    "nae-sat --k 5 --degree poisson:46.8",
    "nae-sat --k 4 --degree poisson:16.1",
]


def random_channel(q: int, seed: int, pressed: bool = True) -> dict[str, Any]:
    """Rows from a Dirichlet law, sparse or flat, on a regular or a Poisson tree.

    The degree is from 2 to 6 or, if `pressed`, whatever puts d |lambda_2|^2 between 0.2 and 0.7.
    """
    random = np.random.default_rng([q, seed])
    while True:
        shape = random.choice([0.3, 1, 3]) + random.choice([0, 2]) * np.eye(q)
        counts = np.array([random.multinomial(1000, random.dirichlet(row)) for row in shape])
        values, vectors = np.linalg.eig(counts.T / 1000)
        first, second = np.argsort(-np.abs(values))[:2]
        pi = (vectors[:, first] / vectors[:, first].sum()).real
        square = max(abs(values[second]) ** 2, 1e-9)
        mean = random.uniform(0.2, MOST_RATIO) / square if pressed else random.uniform(2, 6)
        if pi.min() >= LEAST_CHANCE and 2 <= mean <= min(MOST_DEGREE, MOST_RATIO / square):
            break
    degrees = [int(mean), {"poisson": Fraction(int(10 * mean), 10)}]
    matrix = [[Fraction(int(count), 1000) for count in row] for row in counts]
    return {"family": "matrix", "matrix": matrix, "degree": degrees[seed % 2]}


def verdict(model: dict[str, Any], claims: list[str]) -> None:
    try:
        claims.append(prove(model, time_limit=TIME_LIMIT).claim)
    except NoProof:
        claims.append("none")


def channels(q: int, count: int, pressed: bool) -> None:
    claims: list[str] = []
    models = [random_channel(q, seed, pressed) for seed in range(count)]
    times = [call(partial(verdict, model, claims)) for model in models]
    # The limit never cuts a check short, so a verdict may come late.
    timely = sum(c != "none" and t <= TIME_LIMIT for c, t in zip(claims, times, strict=True))
    decided = count - claims.count("none")
    note = f"{decided} of {count} decided, {timely} in time; slowest {max(times):.2g} s"
    degrees = "any degree" if pressed else "degree 2 to 6"
    report(f"{q} states, {degrees}: median", Timing(median(times)), note=note)


def run(options: argparse.Namespace) -> None:
    heading(f"Random channels with d |lambda_2|^2 <= {MOST_RATIO}, {TIME_LIMIT} s for each")
    for pressed, (q, counts) in product((False, True), SAMPLES.items()):
        if count := counts[options.large]:
            channels(q, count, pressed)
    heading("Hypertrees that forget, close to their thresholds")
    with TemporaryDirectory() as folder:
        for words in HYPERTREES[: None if options.large else 2]:
            timing = python("-m", "verified", "prove", *words.split(), "-o", f"{folder}/found.yaml")
            report(words, timing)
