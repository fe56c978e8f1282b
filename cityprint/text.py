"""Turning the bytes of a text file into text."""

from bs4.dammit import UnicodeDammit


def encoding_of(sample: bytes) -> str:
    """What a byte-order mark says, else UTF-8 if that decodes, else Windows-1252."""
    found = UnicodeDammit(sample, user_encodings=["utf-8", "windows-1252", "latin-1"])
    return found.original_encoding or "utf-8"
