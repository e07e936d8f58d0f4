"""The door to the environment, which opens only if Gymnasium is installed."""

import os
from typing import TYPE_CHECKING, Literal

from bagh._actions import Agent
from bagh._answers import Side
from bagh._core import Game
from bagh._database import Database

if TYPE_CHECKING:
    from bagh._env import Env


def env(
    game: Game | str | os.PathLike[str],
    side: Side | None = None,
    opponent: Agent | str | None = None,
    *,
    repetition: Literal["draw", "ban"] = "draw",
    database: Database | None = None,
    render_mode: str | None = None,
) -> "Env":
    """Returns a gymnasium.Env, whose observations are planes and whose actions are game.actions.

    A win gives 1 and a loss -1. The allowed actions are in info["action_mask"] and action_masks(),
    and any other loses at once, with info["illegal"].

    Args:
        game: A Game, or what makes one.
        side: The agent's: the goats, unless it is given. With no opponent it only says whose the
            rewards are, which otherwise go to the side that moved.
        opponent: A level, or a function from a Position to a move or an action. With none, the
            agent plays both sides.
        repetition: A third one draws, or any is banned.
        database: Adds info["regret"] to each step: see Database.regrets. Without it, "perfect"
            opens the command's own.
        render_mode: With "ansi", render() gives the position's text.
    """
    try:
        from bagh._env import Env
    except ModuleNotFoundError as error:
        if error.name != "gymnasium":
            raise
        raise ModuleNotFoundError(
            "bagh.env needs Gymnasium: pip install gymnasium", name=error.name
        ) from None
    return Env(
        game if isinstance(game, Game) else Game(game),
        side,
        opponent,
        repetition=repetition,
        database=database,
        render_mode=render_mode,
    )
