"""The two ways in which a command ends early with a message instead of a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something is wrong with what the user gave. The message names the place and the cure."""


class BuildError(Exception):
    """A build could not finish, through no fault in the study."""


def suggestion(given: str, known: Iterable[str]) -> str:
    """The sentence that follows an unknown name."""
    known = list(known)
    if nearest := get_close_matches(given, known, n=1):
        return f"Did you mean `{nearest[0]}`?"
    return f"Choose from: {', '.join(known)}."
