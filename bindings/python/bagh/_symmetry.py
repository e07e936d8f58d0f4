"""The turns and mirrors of a board, for arrays."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bagh import _core
from bagh._actions import action_array, no_such_action
from bagh._core import Game
from bagh._errors import InputError
from bagh._planes import checked_planes

_Item = TypeVar("_Item", bound=np.generic)


class Symmetry:
    """One of `symmetries(game)`. It keeps every value, and turns arrays without the GIL."""

    def __init__(self, game: Game, points: list[int], actions: list[int]) -> None:
        """Takes the image of each point, and of each action."""
        self._game = game
        self._action_images = np.array(actions, np.int64)
        self._point_sources = np.argsort(points)
        self._action_sources = np.argsort(actions)

    def planes(self, planes: NDArray[_Item]) -> NDArray[_Item]:
        """Returns the planes of the turned positions, in the same shape and type."""
        array = checked_planes(self._game, planes)
        flat = array.reshape(-1, len(self._point_sources))
        return flat.take(self._point_sources, axis=1).reshape(array.shape)

    def masks(self, masks: NDArray[_Item]) -> NDArray[_Item]:
        """Turns any array with the actions along its last axis: a mask, or a policy."""
        array = np.asarray(masks)
        if array.shape[-1:] != self._action_sources.shape:
            expected = f"(..., {len(self._action_sources)})"
            raise InputError(
                f"the masks have the shape {array.shape}, not {expected}", "masks-shape"
            )
        return array.take(self._action_sources, axis=-1)

    def actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """Returns the turned actions."""
        array = action_array(actions)
        wrong = array[(array < 0) | (array >= len(self._action_images))]
        if wrong.size:
            raise no_such_action(len(self._action_images), int(wrong[0]))
        return self._action_images.take(array)


def symmetries(game: Game) -> list[Symmetry]:
    """Returns the turns and mirrors of a game's board, the identity first."""
    return [Symmetry(game, points, actions) for points, actions in _core.symmetry_images(game)]
