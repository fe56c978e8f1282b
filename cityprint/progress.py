"""Progress on long steps. Silent unless the command line has switched it on."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    Progress,
    SpinnerColumn,
    TaskProgressColumn,
    TextColumn,
    TimeElapsedColumn,
)

_display = Progress(
    SpinnerColumn(),
    TextColumn("{task.description}", markup=False),
    BarColumn(),
    TaskProgressColumn(),
    TimeElapsedColumn(),
    console=Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True),
    transient=True,
    redirect_stdout=False,
)


@contextmanager
def shown() -> Iterator[None]:
    with _display:
        yield


@contextmanager
def task(title: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """Show a bar while the block runs. Yields `advance(amount=1, detail="")`."""
    started = time.perf_counter()
    bar = _display.add_task(title, total=total)

    def advance(amount: float = 1, detail: str = "") -> None:
        _display.update(bar, advance=amount, description=f"{title} {detail}".strip())

    try:
        yield advance
    finally:
        _display.remove_task(bar)
    elapsed = time.perf_counter() - started
    if _display.live.is_started and elapsed >= 0.5:
        _display.console.print(f"{title} ({elapsed:.1f} s)", style="dim")
