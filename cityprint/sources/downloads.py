"""Fetching a URL source once, into the cache."""

import tempfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import requests

from cityprint import fingerprints, progress
from cityprint.errors import InputError
from cityprint.locations import cache_folder

TIMEOUT_S = 30
MAX_BYTES = 100 * 10**9

_CHUNK_BYTES = 1 << 20


def download(url: str) -> Path:
    """The cached copy. It appears only when it is whole, and stays until it is deleted."""
    address = urlsplit(url)
    name = Path(unquote(address.path)).name.lstrip(".") or "download"
    target = cache_folder(f"downloads/{fingerprints.of_values(url)[:16]}") / name
    if target.exists():
        return target
    # A query string or a login may be a secret, so no message shows either.
    shown = f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        try:
            _fetch(url, Path(scratch) / name, shown)
        except requests.RequestException as error:
            raise InputError(
                f"Could not download {shown}: {_cause(error)}. Check the address and try again, "
                "or save the file yourself and give its path."
            ) from None
        (Path(scratch) / name).replace(target)
    return target


def _fetch(url: str, path: Path, shown: str) -> None:
    with requests.get(url, stream=True, timeout=TIMEOUT_S) as response, path.open("wb") as file:
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0))
        with progress.task(f"Downloading {path.name}", size or None) as advance:
            for chunk in response.iter_content(_CHUNK_BYTES):
                if max(size, file.tell()) > MAX_BYTES:
                    raise InputError(f"{shown} is over {MAX_BYTES / 1e9:g} GB, the limit.")
                advance(file.write(chunk))


def _cause(error: requests.RequestException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.Timeout) or "timed out" in str(error):
        return f"no answer for {TIMEOUT_S} s"
    return "the connection failed or broke off"
