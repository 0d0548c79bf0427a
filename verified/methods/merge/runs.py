"""Makes a long table shorter, at a small loss of information.

A table has a row for each run of sources that go to one place. Most runs are light, or lie near
the border of their cell, and lose little by going where a neighbouring run goes.
"""

from dataclasses import replace

import numpy as np

from .lenses import Lens
from .tables import Grouping

ROUNDS = 6  # each removes up to half of the runs


def shortened(grouping: Grouping, sources: np.ndarray, lens: Lens, price: float) -> Grouping:
    """Joins a run to a neighbour wherever that loses less than `price`."""
    centres, inverse = (
        lens.points(lens.ratios(grouping.apply(sources))),
        np.argsort(grouping.action),
    )
    lengths = np.ones(len(sources), int)
    for _ in range(ROUNDS):
        starts = grouping.starts
        sources, lengths = np.add.reduceat(sources, starts), np.add.reduceat(lengths, starts)
        target, image, ratios = (
            grouping.target[starts],
            grouping.image[starts],
            lens.ratios(sources),
        )
        distances = []
        for shift in (0, 1, -1):  # to its own place, and to those of the runs before and after
            points = lens.points(np.take_along_axis(ratios, inverse[np.roll(image, shift)], axis=1))
            points -= centres[np.roll(target, shift)]
            distances.append(np.einsum("ij,ij->i", points, points))
        own, before, after = distances
        extra = sources @ lens.prior * (np.minimum(before, after) - own)
        # A run stays if its neighbour moves, so that two never just change places.
        moves = (extra < price) & (extra < np.roll(extra, 1)) & (extra <= np.roll(extra, -1))
        leader = (np.arange(len(extra)) + moves * np.where(before < after, -1, 1)) % len(extra)
        grouping = replace(grouping, target=target[leader], image=image[leader])
    return replace(
        grouping, target=grouping.target.repeat(lengths), image=grouping.image.repeat(lengths)
    )
