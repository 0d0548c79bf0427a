"""How many random channels well below the Kesten-Stigum bound get a verdict, and how soon."""

import argparse
from fractions import Fraction
from statistics import median
from typing import Any

import numpy as np

from verified import NoProof, prove

from .harness import Timing, call, heading, report

MOST_RATIO, LEAST_CHANCE = 0.7, 0.05  # d |lambda_2|^2, and the smallest entry of pi
MOST_DEGREE = 1000
TIME_LIMIT = 60
# By number of states, how many channels: in an ordinary run, and in a large one.
SAMPLES = {2: (20, 100), 3: (20, 100), 4: (10, 60), 5: (0, 40), 6: (0, 10), 7: (0, 5)}


def random_channel(q: int, seed: int) -> dict[str, Any]:
    """Rows from a Dirichlet law, sparse or flat, and a degree that puts the ratio in (0.2, 0.7]."""
    random = np.random.default_rng([q, seed])
    while True:
        shape = random.choice([0.3, 1, 3]) + random.choice([0, 2]) * np.eye(q)
        counts = np.array([random.multinomial(1000, random.dirichlet(row)) for row in shape])
        values, vectors = np.linalg.eig(counts.T / 1000)
        first, second = np.argsort(-np.abs(values))[:2]
        pi = (vectors[:, first] / vectors[:, first].sum()).real
        mean = random.uniform(0.2, MOST_RATIO) / max(abs(values[second]) ** 2, 1e-9)
        if pi.min() >= LEAST_CHANCE and 2 <= mean <= MOST_DEGREE:
            break
    degrees = [int(mean), {"poisson": Fraction(int(10 * mean), 10)}]
    matrix = [[Fraction(int(count), 1000) for count in row] for row in counts]
    return {"family": "matrix", "matrix": matrix, "degree": degrees[seed % 2]}


def verdict(model: dict[str, Any], claims: list[str]) -> None:
    try:
        claims.append(prove(model, time_limit=TIME_LIMIT).claim)
    except NoProof:
        claims.append("none")


def run(options: argparse.Namespace) -> None:
    heading(f"Random channels with d |lambda_2|^2 <= {MOST_RATIO}, {TIME_LIMIT} s for each")
    for q, counts in SAMPLES.items():
        if count := counts[options.large]:
            claims: list[str] = []
            models = [random_channel(q, seed) for seed in range(count)]
            times = [call(lambda model=model: verdict(model, claims)) for model in models]
            note = f"{count - claims.count('none')} of {count} decided; slowest {max(times):.2g} s"
            report(f"{q} states, median", Timing(median(times)), note=note)
