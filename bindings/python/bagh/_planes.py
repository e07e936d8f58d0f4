"""Positions as arrays for a network. ../core/planes.hpp has the layout."""

import math
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bagh import _core
from bagh._core import Game, Position
from bagh._errors import InputError

Positions: TypeAlias = Iterable[Position | str] | ArrayLike


def to_planes(game: Game, positions: Iterable[Position | str]) -> NDArray[np.uint8]:
    """Returns an array of shape (positions, 5, points), with the points as in game.points.

    Planes 0 and 1 count the tigers and the goats on each point. The others are the same at every
    point: 1 if the tigers are to move, the goats in the shed, and the goats killed.
    """
    return shaped_planes(game, _core.to_planes(game, positions))


def from_planes(game: Game, planes: ArrayLike) -> list[Position]:
    """Returns the positions of an array such as to_planes makes.

    It may have any type of numbers, and the points in rows, as in (positions, 5, 5, 5). One that
    is no position of the game raises InputError.
    """
    return _core.from_planes(game, flat_bytes(game, planes))


def shaped_planes(game: Game, flat: bytearray) -> NDArray[np.uint8]:
    """Makes an array of the core's planes, without a copy."""
    return np.frombuffer(flat, np.uint8).reshape(-1, _core.plane_count, len(game.points))


def as_batch(game: Game, positions: Positions) -> Iterable[object]:
    """Hands the core an array of planes as flat bytes, and any other batch as it is."""
    batch = np.asarray(positions) if hasattr(positions, "__array__") else positions
    if isinstance(batch, np.ndarray) and batch.size and batch.dtype.kind not in "OTU":
        return flat_bytes(game, batch)
    if isinstance(batch, Iterable):
        return batch
    raise InputError(f"a batch is a list of positions, not {batch!r}", "not-a-batch")


def checked_planes(game: Game, planes: ArrayLike) -> NDArray[Any]:
    """Checks the shape of a caller's planes."""
    array = np.asarray(planes)
    shape, points = array.shape, len(game.points)
    if shape[1:2] != (_core.plane_count,) or math.prod(shape[2:]) != points:
        expected = f"(positions, {_core.plane_count}, {points})"
        raise InputError(f"the planes have the shape {shape}, not {expected}", "planes-shape")
    return array


def flat_bytes(game: Game, planes: ArrayLike) -> memoryview:
    """Checks the shape and the numbers of a caller's planes, and lays them out for the core."""
    array = checked_planes(game, planes)
    if array.dtype.kind in "buif":
        with np.errstate(invalid="ignore"):
            as_bytes = np.ascontiguousarray(array, np.uint8)
        if array.dtype == np.uint8 or np.array_equal(as_bytes, array):
            return as_bytes.reshape(-1).data
    raise InputError("planes hold only whole numbers from 0 to 255", "planes-numbers")
