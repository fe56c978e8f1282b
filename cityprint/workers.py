"""Running independent tasks on this machine's cores, or on a Dask cluster if one is given."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from cityprint import budget, fingerprints
from cityprint.errors import InputError

Task = TypeVar("Task")
Result = TypeVar("Result")

# Enough queued work that no worker idles, and little enough that memory stays bounded.
_TASKS_PER_WORKER = 4
_CONNECT_TIMEOUT_S = 10


def run_tasks(
    function: Callable[[Task, int], Result],
    tasks: Iterable[Task],
    *,
    is_large: Callable[[Task], bool] = lambda task: False,
) -> Iterator[Result]:
    """Yield `function(task, threads)` for each task, in order.

    Small tasks run side by side with one thread each; a large one gets all of a machine's.
    Tasks and results travel by value, so a cluster needs no shared disk.
    """
    if address := budget.scheduler():
        yield from _on_cluster(address, function, tasks, is_large)
        return
    with ThreadPoolExecutor(budget.threads()) as pool:
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            if is_large(task):
                yield from _finished(pending, keep=0)
                yield function(task, budget.threads())
            else:
                pending.append(pool.submit(function, task, 1))
                yield from _finished(pending, keep=_TASKS_PER_WORKER * budget.threads())
        yield from _finished(pending, keep=0)


def _finished(pending: deque[Future[Result]], keep: int) -> Iterator[Result]:
    while len(pending) > keep:
        yield pending.popleft().result()


def _on_cluster(
    address: str,
    function: Callable[[Task, int], Result],
    tasks: Iterable[Task],
    is_large: Callable[[Task], bool],
) -> Iterator[Result]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs the `cluster` extra. Install it with `uv sync --extra cluster`."
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        pending: deque[Any] = deque()
        window = _TASKS_PER_WORKER * max(sum(client.nthreads().values()), 1)
        code = fingerprints.of_package()
        for task in tasks:
            # The scheduler keeps a task's arguments, so it can repeat the task if a worker dies.
            job = client.submit(_on_worker, code, function, task, is_large(task), pure=False)
            pending.append(job)
            yield from _finished(pending, keep=window)
        yield from _finished(pending, keep=0)


def _on_worker(
    code: str, function: Callable[[Task, int], Result], task: Task, is_large: bool
) -> Result:
    if code != fingerprints.of_package():
        raise InputError("A Dask worker runs another version of cityprint. Install this one there.")
    return function(task, budget.threads() if is_large else 1)
