"""Moves as the numbers of `Game.actions`, and the agents that answer with either."""

import operator
from collections.abc import Callable
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bagh._core import Game, Position
from bagh._errors import InputError

Agent: TypeAlias = Callable[[Position], str | SupportsIndex]


def no_such_action(count: int, given: object) -> InputError:
    """Returns the refusal of what is none of so many actions."""
    return InputError(f"an action is from 0 to {count - 1}, not {given!r}", "no-such-action")


def not_an_agent(given: object) -> InputError:
    """Returns the refusal of what can choose no move."""
    return InputError(f"an agent is a function or a level, not {given!r}", "not-an-agent")


def move_of(actions: tuple[str, ...], action: object) -> str:
    """Returns the move that a caller's action stands for."""
    try:
        number = operator.index(action)  # type: ignore[arg-type]
    except TypeError:
        number = -1
    if not 0 <= number < len(actions):
        raise no_such_action(len(actions), action)
    return actions[number]


def in_moves(game: Game, agent: Agent) -> Callable[[Position], str]:
    """Returns the same agent, with a move's text for each of its actions."""
    actions = game.actions

    def choose(position: Position) -> str:
        answer = agent(position)
        return answer if isinstance(answer, str) else move_of(actions, answer)

    return choose


def action_array(actions: ArrayLike) -> NDArray[np.int64]:
    """Checks that a caller's actions are whole numbers."""
    array = np.asarray(actions)
    if array.size and array.dtype.kind not in "iu":
        raise InputError(f"actions are whole numbers, not {array.dtype}", "actions-numbers")
    return array.astype(np.int64, copy=False)
