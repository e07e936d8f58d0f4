"""The solution of a game, opened for questions."""

import json
import os
import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bagh import _core
from bagh._actions import Agent, in_moves, not_an_agent
from bagh._answers import Exam, Review, Value
from bagh._core import Game, LiveGame, Position
from bagh._errors import InputError
from bagh._planes import Positions, as_batch


class Database:
    """The values of a game's positions, from a folder of databases or from a pack.

    Threads may share one. A pickle holds only the game and the path, so other processes can be
    handed one too. Wherever it takes a position, its text will do.
    """

    def __init__(
        self, game: Game | None = None, path: str | os.PathLike[str] | None = None
    ) -> None:
        """Opens it. With no path it is in $BAGH_DB, or else where the command keeps databases.

        With no game, a pack is read as its own, and a folder as the default game. Raises
        NotSolvedError if the game is not solved there.
        """
        self._path = Path(_core.database_path(path))
        self._game = _core.game_at(self._path) if game is None else game
        self._tablebase = _core.Tablebase(self._game, self._path)
        self._last_exam: tuple[tuple[int, int], _core.Exam] | None = None

    @property
    def game(self) -> Game:
        """The game that it answers for."""
        return self._game

    @property
    def path(self) -> Path:
        """The folder of databases, or the pack."""
        return self._path

    @property
    def has_distances(self) -> bool:
        """False if a win has no plies until the shed is empty, as in a pack."""
        return self._tablebase.has_distances

    @property
    def has_forced_kills(self) -> bool:
        """False for a database or a pack from Bagh 0.1. `solve` brings a database up to date."""
        return self._tablebase.has_forced_kills

    @property
    def digest(self) -> str:
        """The hash of all its values, as `bagh info` shows it."""
        return self._tablebase.digest

    def value(self, position: Position | str) -> Value:
        """Returns who wins with perfect play, and in how many plies."""
        return Value(*self._tablebase.value(position))

    def move_values(self, position: Position | str) -> dict[str, Value]:
        """Returns each legal move with its value, the best first. Plies count the move itself."""
        return {move: Value(*pair) for move, pair in self._tablebase.move_values(position).items()}

    def best_line(self, position: Position | str) -> list[str]:
        """Returns the best moves to the end of the game, or the first 20 of a draw."""
        return self._tablebase.best_line(position)

    def values(
        self, positions: Positions, *, threads: int | None = None
    ) -> tuple[NDArray[np.int8], NDArray[np.int16]]:
        """Labels a batch, on all cores and without the GIL. One large batch is the fastest.

        Args:
            positions: Positions, their texts, or an array such as to_planes makes.
            threads: The most to use.

        Returns:
            The winners, 1 for the tigers, 0 for a draw and -1 for the goats; and the plies, -1
            where a Value has None.
        """
        winners, plies, _ = self._tablebase.label(as_batch(self._game, positions), threads)
        return np.frombuffer(winners, np.int8), np.frombuffer(plies, np.int16)

    def forced_kills(self, positions: Positions, *, threads: int | None = None) -> NDArray[np.int8]:
        """Tells the draws of a batch apart. It takes what `values` takes.

        Returns:
            For each draw, the goats that are dead in the end if the tigers take as many as they
            can. It is -1 for a win, and without `has_forced_kills`.
        """
        self._warn_without_kills()
        _, _, kills = self._tablebase.label(as_batch(self._game, positions), threads)
        return np.frombuffer(kills, np.int8)

    def best_moves(self, positions: Positions, *, threads: int | None = None) -> NDArray[np.bool_]:
        """Labels a batch with its best moves. It takes what `values` takes.

        Returns:
            A mask of the shape (positions, actions). It has the soonest wins, or else the draws
            with the best forced kills, or else the longest losses.
        """
        self._warn_without_kills()
        flat = self._tablebase.best_moves(as_batch(self._game, positions), threads)
        return np.frombuffer(flat, np.bool_).reshape(-1, len(self._game.actions))

    def regrets(self, live: LiveGame | Position) -> NDArray[np.float64]:
        """Returns what each action gives up against the best, with NaN for one that is not allowed.

        Each step down from a win to a draw to a loss is 1. Within a draw, a goat is
        1 / captures_to_win. A move that draws by repetition counts as that draw.
        """
        self._warn_without_kills()
        game = LiveGame(live) if isinstance(live, Position) else live
        return np.frombuffer(self._tablebase.regrets(game), np.float64)

    def exam(
        self,
        agent: Agent | str,
        count: int = _core.default_questions,
        seed: int = 0,
        *,
        threads: int | None = None,
    ) -> Exam:
        """Scores an agent in seeded positions from play, where some move is worse than the best.

        Args:
            agent: A function from a Position to a move or an action, such as a Player, or a level.
                An illegal move keeps nothing, and the first comes as a warning.
            count: How many positions. Those of the last exam are kept, so it is quick to sit again.
            seed: Which positions they are.
            threads: The most to use. A function is called on this thread alone.
        """
        last = self._last_exam
        if last is None or last[0] != (count, seed):
            last = (count, seed), _core.Exam(self._tablebase, count, seed, threads)
            self._last_exam = last
        if isinstance(agent, str):
            text = last[1].ask_player(agent, threads)
        elif callable(agent):
            name = str(getattr(agent, "__name__", getattr(agent, "level", type(agent).__name__)))
            text = last[1].ask_function(in_moves(self._game, agent), name)
        else:
            raise not_an_agent(agent)
        exam: Exam = json.loads(text)
        return exam

    def _warn_without_kills(self) -> None:
        if not self.has_forced_kills:
            warnings.warn(
                "this solution is from an older Bagh, and has no forced kills; "
                "bagh.solve adds them to a database, and `bagh pack` makes a newer pack of that",
                stacklevel=3,
            )

    def review(self, record: LiveGame | str) -> Review:
        """Judges each move of one game: a LiveGame, a record's text, or just its moves."""
        text = record.record() if isinstance(record, LiveGame) else record
        lines = self._tablebase.review_text(text)
        if len(lines) != 1:
            raise InputError(f"the text holds {len(lines)} records, not one", "not-one-record")
        review: Review = json.loads(lines[0])
        return review

    def review_file(self, path: str | os.PathLike[str]) -> list[Review]:
        """Judges each move of each record in a file."""
        return [json.loads(line) for line in self._tablebase.review_file(path)]

    def __repr__(self) -> str:
        return f"Database({self._game!r}, {str(self._path)!r})"

    def __reduce__(self) -> tuple[type["Database"], tuple[Game, Path]]:
        return type(self), (self._game, self._path)
