"""The one way that cityprint compiles a function with numba."""

from collections.abc import Callable
from typing import Any

import numba

from cityprint.locations import cache_folder

_config: Any = numba.config
_config.CACHE_DIR = _config.CACHE_DIR or str(cache_folder("numba"))


def kernel(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Compile once per machine, and release the GIL so that a thread pool can use every core.

    numba's own `parallel=True` is avoided: its thread pool is not safe under dbt's threads.
    """
    return numba.njit(nogil=True, cache=True, error_model="numpy", **options)
