"""The error that a user can cure."""


class InputError(Exception):
    """Something is wrong with what the user gave. The message names the place and the cure."""
