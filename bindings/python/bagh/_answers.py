"""What a database answers with."""

from typing import Literal, NamedTuple, TypedDict

Side = Literal["tigers", "goats"]
Winner = Literal["tigers", "goats", "draw"]


class Value(NamedTuple):
    """What a position is worth with perfect play.

    Attributes:
        winner: "tigers", "goats" or "draw".
        plies: How many more are played. None for a draw, and where a pack or an outcomes-only
            database does not know.
    """

    winner: Winner
    plies: int | None


class _Milestone(TypedDict):
    ply: int
    event: Literal["kill", "trap", "end"]
    move: str


class _LosingLine(TypedDict, total=False):
    milestones: list[_Milestone]
    line: list[str]


class ReviewedMove(_LosingLine):
    """One move of a Review.

    Its winner, plies and forced kills are the move's own value. Of the `legal` moves, `safe` kept
    the result. A move from a draw to a draw has `conceded` so many kills, whatever its verdict.
    Only a blunder that loses has `line`, one best line after it, and that line's `milestones`.
    """

    number: int
    side: Side
    move: str
    winner: Winner
    plies: int | None
    forced_kills: int | None
    verdict: Literal["best", "slower", "blunder"]
    only_move: bool
    repetition: bool
    better: list[str]
    punishment: list[str]
    legal: int
    safe: int
    narrowing: bool
    unranked: bool
    conceded: int | None


class SideSummary(TypedDict):
    """How many of one side's moves got each verdict.

    Of `best`, the `unranked` only kept the result: there were no distances to rank them by.
    The `concessions` are among them too, and gave up kills within a draw.
    """

    moves: int
    best: int
    slower: int
    blunders: int
    only_moves: int
    unranked: int
    concessions: int | None


class Review(TypedDict):
    """A game judged against perfect play: the object that `bagh review --json` prints."""

    record: int
    game: str | None
    position: str | None
    tags: dict[str, str]
    result: Winner | None
    ending: str | None
    moves: list[ReviewedMove]
    goats: SideSummary
    tigers: SideSummary
    deciding_ply: int | None
    ignored_repetition_ply: int | None
    repetition: Literal["draw", "ban"]
    ignores_ban: bool


class ExamPart(TypedDict):
    """Of some positions, in how many the move kept the result, and in how many the kills too.

    An interval is Wilson's 95% one for the share, from 0 to 1, and None with no position.
    """

    positions: int
    kept_result: int
    kept_result_interval: list[float] | None
    kept_kills: int
    kept_kills_interval: list[float] | None


class Exam(ExamPart):
    """An agent's score: the object that `bagh exam --json` prints."""

    game: str
    player: str
    seed: int
    by_side: dict[Side, ExamPart]
    by_phase: dict[Literal["placing", "sliding"], ExamPart]
    forfeits: dict[Literal["illegal_move", "time", "crash"], int]
