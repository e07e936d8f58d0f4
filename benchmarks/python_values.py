"""Times Database.values on uniformly random positions of the 25-point board.

It exits with 1 if a million of them take longer than the goal.
"""

import argparse
import math
import sys
import time

import numpy as np
from numpy.typing import NDArray

import bagh

MOST_FLOORS = 4


def uniform_planes(game: bagh.Game, count: int, seed: int) -> NDArray[np.uint8]:
    """Draws a slice by its size, and then deals its pieces over the points."""
    random = np.random.default_rng(seed)
    points, tigers = len(game.points), len(game.tigers)
    slices = np.array(
        [
            (tigers_move, killed, goats)
            for tigers_move in (0, 1)
            for killed in range(game.captures_to_win)
            for goats in range(game.goats - killed + 1)
        ]
    )
    sizes = np.array([math.comb(points - tigers, goats) for goats in slices[:, 2]])
    tigers_move, killed, goats = random.choice(slices, count, p=sizes / sizes.sum()).T[:, :, None]
    dealt = random.permuted(np.tile(np.arange(points, dtype=np.uint8), (count, 1)), axis=1)

    planes = np.empty((count, 5, points), np.uint8)
    planes[:, 0] = dealt < tigers
    planes[:, 1] = (dealt >= tigers) & (dealt < tigers + goats)
    planes[:, 2] = tigers_move
    planes[:, 3] = game.goats - killed - goats
    planes[:, 4] = killed
    return planes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("db", nargs="?", help="a folder of databases, or a pack")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--count", type=int, default=1_000_000)
    either.add_argument("--floor", type=float, help="in seconds, as bagh-benchmark prints it")
    arguments = parser.parse_args()

    game = bagh.Game("bagh-chal")
    planes = uniform_planes(game, arguments.count, seed=1)
    texts = [str(position) for position in bagh.from_planes(game, planes)]
    slowest = 0.0
    for name, batch in ("planes", planes), ("texts", texts):
        database = bagh.Database(game, arguments.db)
        start = time.perf_counter()
        winners, _ = database.values(batch)
        seconds = time.perf_counter() - start
        slowest = max(slowest, seconds)
        print(f"{len(batch):,} {name}: {seconds:.1f} s; {np.mean(winners == 0):.1%} are drawn")

    if arguments.floor is None:
        return 0
    floors = slowest / arguments.floor
    print(f"The slower: {floors:.2f} floors, at most {MOST_FLOORS}")
    return int(floors > MOST_FLOORS)


if __name__ == "__main__":
    sys.exit(main())
