"""Perfect play for Bagh-Bakri, Bagh-Chal and the other tiger-and-goat games.

>>> import bagh
>>> game = bagh.Game("bagh-chal")
>>> position = game.position("start").after("C3")
>>> str(position)
'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0'

Games, positions and the lower levels of Player need no database. For values, call solve() once, or
get a pack, and open it as a Database.
"""

from bagh import _core
from bagh._answers import Exam, ExamPart, Review, ReviewedMove, Side, SideSummary, Value, Winner
from bagh._batch import Batch
from bagh._core import Game, LiveGame, Position, games, levels
from bagh._database import Database
from bagh._errors import DamageError, Error, InputError, MachineError, NotSolvedError
from bagh._gym import env
from bagh._planes import from_planes, to_planes
from bagh._player import Player
from bagh._solve import Progress, solve
from bagh._symmetry import Symmetry, symmetries

__version__ = _core.version

__all__ = [
    "Batch",
    "DamageError",
    "Database",
    "Error",
    "Exam",
    "ExamPart",
    "Game",
    "InputError",
    "LiveGame",
    "MachineError",
    "NotSolvedError",
    "Player",
    "Position",
    "Progress",
    "Review",
    "ReviewedMove",
    "Side",
    "SideSummary",
    "Symmetry",
    "Value",
    "Winner",
    "env",
    "from_planes",
    "games",
    "levels",
    "solve",
    "symmetries",
    "to_planes",
]
