"""The exceptions: one class for each of the command's exit codes."""

from collections.abc import Mapping


class Error(Exception):
    """Any error of Bagh's. Tell errors apart by class and code, never by their words.

    Attributes:
        code: A name such as "point-taken".
        facts: What the message was made from, by name. A "cause" is itself an Error.
    """

    def __init__(
        self, message: str, code: str = "", facts: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.facts = dict(facts or {})


class MachineError(Error, OSError):
    """The machine got in the way: disk, memory, a lock, or a file of a newer version."""


class InputError(Error, ValueError):
    """A position, move, record, game or argument that cannot be accepted."""


class NotSolvedError(Error):
    """The database does not exist, or does not reach that far yet."""


class DamageError(Error):
    """The database has lost or changed something that it once held."""


_KINDS = {1: MachineError, 2: InputError, 3: NotSolvedError, 4: DamageError}

_ADVICE = {
    "not-solved": "; bagh.solve(game, path) solves it",
    "partly-solved": "; bagh.solve(game, path) finishes it",
    "slice-not-solved": "; bagh.solve(game, path) finishes it",
    "database-damaged": "; bagh.solve(game, path) mends it",
    "perfect-needs-solution": "; give the Player its Database",
}


def from_core(kind: int, code: str, message: str, facts: Mapping[str, object]) -> Error:
    """Returns the exception for an error of the C++ library."""
    return _KINDS[kind](message + _ADVICE.get(code, ""), code, facts)
