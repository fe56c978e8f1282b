"""The cores, memory and cluster that a build may use.

dbt runs one model at a time, and that model gets the whole budget, so the threads of DuckDB,
BLAS and our kernels never multiply. The values live in the environment, which plain dbt shares.
"""

import os

THREADS = "CITYPRINT_THREADS"
MEMORY = "CITYPRINT_MEMORY"
SCHEDULER = "CITYPRINT_SCHEDULER"


def threads() -> int:
    if THREADS in os.environ:
        return int(os.environ[THREADS])
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def memory() -> str | None:
    return os.environ.get(MEMORY)


def scheduler() -> str | None:
    return os.environ.get(SCHEDULER)
