"""Solves a game, and shows how far that has come."""

import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from bagh import _core
from bagh._core import Game
from bagh._database import Database


class Progress(NamedTuple):
    """How far a solve has come.

    Attributes:
        stage: "checking" what is there already, "solving" the rest, and once "done".
        fraction: Of this stage, from 0 to 1.
    """

    stage: Literal["checking", "solving", "done"]
    fraction: float


Report = Callable[[Progress], object]


def solve(
    game: Game,
    path: str | os.PathLike[str] | None = None,
    *,
    threads: int | None = None,
    memory: int | None = None,
    outcomes_only: bool = False,
    progress: bool | Report = True,
) -> Database:
    """Solves a game into its database, or resumes or mends what is there, and opens it.

    Ctrl-C stops it. What was finished is kept, and the next call goes on from there. A database
    from Bagh 0.1 gains its forced kills, or if it is read-only or short of room, is left as it is
    with a warning.

    Args:
        game: What to solve.
        path: The folder of databases; by default the one that Database opens.
        threads: How many to use; by default one for each core.
        memory: The most bytes to use.
        outcomes_only: For small disks: no distances while goats are being placed.
        progress: True for a line on standard error, False for none, or a function. That is called
            on this thread, ten times a second and at the end, and stops the solve if it raises.
    """
    with _reporter(game, progress) as report:
        hindrance = _core.solve(
            game, path, threads, memory, outcomes_only, lambda *news: report(Progress(*news))
        )
        report(Progress("done", 1.0))
    if hindrance:
        warnings.warn(
            f"this database has no forced kills, and is left as it is: {hindrance}", stacklevel=2
        )
    return Database(game, path)


@contextmanager
def _reporter(game: Game, progress: bool | Report) -> Iterator[Report]:
    if callable(progress):
        yield progress
        return
    shown = ""

    def show(news: Progress) -> None:
        nonlocal shown
        # A solve that is done at once says nothing.
        line = f"{game.name}: {news.stage} {news.fraction:.0%}"
        if progress and line != shown and (shown or news.stage != "done"):
            print(f"\r{line:<{len(shown)}}", end="", file=sys.stderr, flush=True)
            shown = line

    try:
        yield show
    finally:
        if shown:
            print(file=sys.stderr)
