"""A game as an environment of Gymnasium. No other module imports that."""

from collections.abc import Callable
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from bagh import _core
from bagh._actions import Agent, in_moves, move_of, not_an_agent
from bagh._answers import Side
from bagh._core import Game, LiveGame
from bagh._database import Database
from bagh._errors import InputError
from bagh._planes import to_planes
from bagh._player import Player

Planes = NDArray[np.uint8]


class Env(gymnasium.Env[Planes, np.int64]):
    """What `bagh.env` returns, and describes.

    Attributes:
        game: The game. Its `actions` are the moves that the numbers stand for.
        live: The episode so far, for its position and its record.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: Game,
        side: Side | None,
        opponent: Agent | str | None,
        *,
        repetition: Literal["draw", "ban"],
        database: Database | None,
        render_mode: str | None,
    ) -> None:
        """Raises InputError for any argument that a later call would fail on."""
        if side not in (None, "tigers", "goats"):
            raise InputError(f"a side is 'tigers' or 'goats', not {side!r}", "unknown-side")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"the only render mode is 'ansi', not {render_mode!r}", "render-mode")
        if database is not None and database.game != game:
            raise InputError(
                f"the database is of {database.game!r}, not of {game!r}", "of-another-game"
            )
        self.game = game
        self.live = LiveGame(game.position(), repetition=repetition)
        self.render_mode = render_mode
        self._side = side or (None if opponent is None else "goats")
        self._opponent = opponent
        self._judge = database
        self._database = database
        if isinstance(opponent, str):
            if _core.needs_database(opponent):
                self._database = database or Database(game)
        elif opponent is not None and not callable(opponent):
            raise not_an_agent(opponent)
        self._actions = game.actions
        self._numbers = {move: number for number, move in enumerate(self._actions)}
        self._reply: Callable[[LiveGame], str] | None = None
        self._is_running = False

        tallest = max(game.goats_start.values(), default=1)
        most = np.array([[1], [tallest], [1], [game.goats], [game.captures_to_win]], np.uint8)
        self.observation_space = gymnasium.spaces.Box(
            0, most.repeat(len(game.points), axis=1), dtype=np.uint8
        )
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))
        arguments = {
            "game": game,
            "side": side,
            "opponent": opponent,
            "repetition": repetition,
            "database": database,
            "render_mode": render_mode,
        }
        self.spec = EnvSpec("Bagh-v0", f"{__name__}:Env", kwargs=arguments)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        """Begins a game, at the start or at `options["position"]`. The opponent may move first."""
        super().reset(seed=seed)
        start = self.game.position(str((options or {}).get("position", "start")))
        self._is_running = False
        self.live = LiveGame(start, repetition=self.live.repetition)
        self._reply = self._seat_opponent(int(self.np_random.integers(2**63)))
        self._let_opponent_move()
        if self.live.is_over:
            raise InputError(
                f"the game is over before the agent's first move: {self.live.ending}",
                "over-at-start",
            )
        self._is_running = True
        return self._observe(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        """Plays the action, and the opponent's reply. One that is not allowed loses the game."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("no game is going on; call reset() first")
        move = move_of(self._actions, action)
        mover = self.live.position.to_move
        is_allowed = move in self.live.moves()
        info: dict[str, Any] = {"illegal": not is_allowed}
        if self._judge is not None:
            # No move could give up more than a win for a loss.
            info["regret"] = float(self._judge.regrets(self.live)[action]) if is_allowed else 2.0

        if is_allowed:
            self.live.play(move)
            self._let_opponent_move()
            winner = self.live.winner
        else:
            winner = "goats" if mover == "tigers" else "tigers"
        self._is_running = winner is None
        reward = (
            0.0 if winner in (None, "draw") else 1.0 if winner == (self._side or mover) else -1.0
        )
        return self._observe(), reward, not self._is_running, False, self._info() | info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are allowed now."""
        mask = np.zeros(len(self._actions), np.bool_)
        mask[[self._numbers[move] for move in self.live.moves()]] = True
        return mask

    def render(self) -> str | None:  # type: ignore[override]
        """Returns the position's text, in the mode "ansi"."""
        return None if self.render_mode is None else str(self.live.position)

    def _seat_opponent(self, seed: int) -> Callable[[LiveGame], str] | None:
        opponent = self._opponent
        if isinstance(opponent, str):
            opponent = Player(opponent, self._database, seed=seed)
        if isinstance(opponent, Player):
            return opponent.choose
        if opponent is None:
            return None
        choose = in_moves(self.game, opponent)
        return lambda live: choose(live.position)

    def _let_opponent_move(self) -> None:
        live = self.live
        while self._reply and not live.is_over and live.position.to_move != self._side:
            live.play(self._reply(live))

    def _observe(self) -> Planes:
        planes: Planes = to_planes(self.game, [self.live.position])[0]
        return planes

    def _info(self) -> dict[str, Any]:
        # Gymnasium's own `sample` takes a mask only as int8.
        return {
            "action_mask": self.action_masks().astype(np.int8),
            "to_move": self.live.position.to_move,
        }
