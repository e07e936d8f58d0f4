"""The computer as an opponent."""

from bagh import _core
from bagh._core import LiveGame, Position
from bagh._database import Database


class Player:
    """The computer at one of the levels(), or as "random", "novice" or "random-best".

    Its move follows from the seed and the game so far.
    """

    def __init__(
        self, level: str, database: Database | None = None, *, seed: int | None = None
    ) -> None:
        """Only "perfect" and "random-best" need the database. With no seed, it draws one."""
        self._computer = _core.Computer(level, database._tablebase if database else None, seed)

    @property
    def level(self) -> str:
        """The name of its level."""
        return self._computer.level

    @property
    def seed(self) -> int:
        """What another Player needs to play the same moves."""
        return self._computer.seed

    def choose(self, live: LiveGame | Position) -> str:
        """Returns its move, without playing it. Raises InputError if the game is over.

        From a LiveGame it knows which moves would draw by repetition; from a Position it does not.
        """
        return self._computer.choose(LiveGame(live) if isinstance(live, Position) else live)

    def __call__(self, position: Position) -> str:
        """The same as `choose`, so that it serves wherever an agent does."""
        return self.choose(position)

    def __repr__(self) -> str:
        return f"Player({self.level!r}, seed={self.seed})"
