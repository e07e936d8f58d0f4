"""Many games at once."""

from numbers import Integral
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bagh import _core
from bagh._actions import action_array
from bagh._core import Game
from bagh._errors import InputError
from bagh._planes import Positions, as_batch, shaped_planes


class Batch:
    """Games that each take one action at a step, without the GIL. They end as a LiveGame does."""

    def __init__(
        self, game: Game, starts: int | Positions, repetition: Literal["draw", "ban"] = "draw"
    ) -> None:
        """Begins so many games at the game's start, or one in each of a batch of positions."""
        given = starts if isinstance(starts, Integral) else as_batch(game, starts)
        self._game = game
        self._games = _core.GameBatch(game, given, repetition)
        self._actions = len(game.actions)

    @property
    def game(self) -> Game:
        """The game that they all play."""
        return self._game

    @property
    def is_over(self) -> NDArray[np.bool_]:
        """Which of the games have ended."""
        return np.frombuffer(self._games.is_over(), np.bool_)

    @property
    def winners(self) -> NDArray[np.int8]:
        """1 where the tigers have won, -1 where the goats have, and 0 for the others."""
        return np.frombuffer(self._games.winners(), np.int8)

    def planes(self) -> NDArray[np.uint8]:
        """Returns the positions, as to_planes would."""
        return shaped_planes(self._game, self._games.planes())

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are allowed, in the shape (games, actions)."""
        return np.frombuffer(self._games.masks(), np.bool_).reshape(-1, self._actions)

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game. Those of games that are over are ignored.

        One that is not allowed raises InputError, with the reason, and no game changes.
        """
        self._games.step(self._one_each(action_array(actions), "actions"))

    def reset(self, which: ArrayLike | None = None) -> None:
        """Takes all the games back to their starts, or those of a mask such as `is_over`."""
        mask = np.ones(len(self), np.bool_) if which is None else np.asarray(which)
        if mask.dtype != np.bool_:
            raise InputError(f"a mask of games holds bool, not {mask.dtype}", "mask-numbers")
        self._games.reset(self._one_each(mask, "marks"))

    def _one_each(self, array: NDArray[np.generic], name: str) -> memoryview:
        if array.shape != (len(self),):
            raise InputError(
                f"the {name} have the shape {array.shape}, not ({len(self)},)", "batch-shape"
            )
        return np.ascontiguousarray(array).data

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} in {self._game!r}>"
