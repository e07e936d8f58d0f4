"""Times Batch.step against a loop over Position.after, in the same random games of Bagh-Chal.

Both play a move and find out whether the game is over. It exits with 1 if the goal is missed.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import bagh

LEAST_RATIO = 50
GAMES = 4096
GAMES_IN_LOOP = 256
PLIES = 200

Ply = tuple[NDArray[np.int64], NDArray[np.bool_]]


def random_games(game: bagh.Game) -> list[Ply]:
    """Returns each ply's actions, and which games they end. Those then begin again."""
    random = np.random.default_rng(1)
    batch = bagh.Batch(game, GAMES)
    plies = []
    for _ in range(PLIES):
        masks = batch.action_masks()
        actions = (random.integers(1, 2**16, masks.shape, np.uint16) * masks).argmax(axis=1)
        batch.step(actions)
        plies.append((actions, batch.is_over))
        batch.reset(batch.is_over)
    return plies


def best_rate(steps: int, play: Callable[[], None]) -> float:
    """Returns the steps a second, in the best of five runs."""
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        play()
        seconds.append(time.perf_counter() - start)
    return steps / min(seconds)


def rate_of_loop(game: bagh.Game, plies: list[Ply]) -> float:
    texts = game.actions
    lines = [
        [(texts[each[i]], bool(ends[i])) for each, ends in plies] for i in range(GAMES_IN_LOOP)
    ]
    start = game.position()

    def play() -> None:
        for line in lines:
            position = start
            for move, ends in line:
                position = position.after(move)
                if position.is_over or ends:  # Only a repetition needs the hint.
                    position = start

    return best_rate(GAMES_IN_LOOP * PLIES, play)


def rate_of_batch(batch: bagh.Batch, plies: list[Ply], *, observes: bool = False) -> float:
    def play() -> None:
        batch.reset()
        for actions, _ in plies:
            if observes:
                batch.planes()
                batch.action_masks()
            batch.step(actions)
            batch.reset(batch.is_over)

    return best_rate(GAMES * PLIES, play)


def main() -> int:
    """Choosing the moves is left out of every figure."""
    game = bagh.Game("bagh-chal")
    plies = random_games(game)
    loop = rate_of_loop(game, plies)
    rates = {
        "A loop over Position.after": loop,
        "A batch": rate_of_batch(bagh.Batch(game, GAMES), plies),
        "  with its planes and masks": rate_of_batch(bagh.Batch(game, GAMES), plies, observes=True),
    }
    for name, rate in rates.items():
        print(f"{name:<28}{rate:>13,.0f} steps a second, {rate / loop:.0f} times the loop")
    print(f"A batch's goal is {LEAST_RATIO} times")
    return int(rates["A batch"] < LEAST_RATIO * loop)


if __name__ == "__main__":
    sys.exit(main())
