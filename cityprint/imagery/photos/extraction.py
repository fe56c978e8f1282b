"""Running an extractor over photos, here or on a cluster, so that each is done only once."""

import hashlib
import sqlite3
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from cityprint import fingerprints, progress
from cityprint.locations import cache_folder
from cityprint.workers import run_tasks

_PHOTOS_PER_TASK = 32
_BYTES_PER_TASK = 32_000_000
_BUSY_TIMEOUT_S = 60


class Extractor(Protocol):
    """Turns photos into records of bytes. It travels to workers, so it holds nothing large."""

    @property
    def title(self) -> str: ...

    @property
    def fingerprint(self) -> str:
        """All that moves a record, apart from the photo and this package's code."""

    def __call__(self, photos: list[bytes], threads: int) -> list[bytes | None]:
        """None stands for a photo that cannot be read."""

    def columns(self, records: list[bytes]) -> dict[str, Any]: ...


def extract(extractor: Extractor, paths: Sequence[Path]) -> Iterator[bytes | None]:
    """Each photo's record, in order. What is finished stays cached if the build is stopped."""
    with closing(_open_cache(extractor)) as cache:

        def cached(digest: bytes) -> bytes | None:
            found = cache.execute("select record from records where digest = ?", [digest])
            return next(found, [None])[0]

        digests: list[bytes] = []
        pending: deque[list[bytes]] = deque()

        def tasks() -> Iterator[list[bytes]]:
            seen: set[bytes] = set()
            batch: dict[bytes, bytes] = {}
            for left, path in zip(reversed(range(len(paths))), paths, strict=True):
                content = _content(path)
                digests.append(digest := hashlib.sha256(content).digest())
                if digest in seen or cached(digest):
                    advance()
                else:
                    seen.add(digest)
                    batch[digest] = content
                size = sum(map(len, batch.values()))
                if batch and (len(batch) == _PHOTOS_PER_TASK or size > _BYTES_PER_TASK or not left):
                    pending.append(list(batch))
                    yield list(batch.values())
                    batch = {}

        with progress.task(extractor.title, len(paths)) as advance:
            for records in run_tasks(extractor, tasks()):
                with cache:
                    rows = zip(pending.popleft(), records, strict=True)
                    cache.executemany("insert or replace into records values (?, ?)", rows)
                advance(len(records))
        yield from map(cached, digests)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, PermissionError):
        return b""


def _open_cache(extractor: Extractor) -> sqlite3.Connection:
    code = fingerprints.of_path(Path(__file__).parent)
    name = fingerprints.of_values(code, extractor.fingerprint)[:24]
    cache = sqlite3.connect(cache_folder("photos") / f"{name}.sqlite", timeout=_BUSY_TIMEOUT_S)
    cache.execute("create table if not exists records (digest blob primary key, record blob)")
    return cache
