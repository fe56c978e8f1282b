"""The one way that cityprint compiles a function with numba."""

import ast
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba import extending

from cityprint import fingerprints
from cityprint.locations import PACKAGE, cache_folder

_config: Any = numba.config
_config.CACHE_DIR = _config.CACHE_DIR or str(cache_folder("numba"))

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}

# A function that only kernels call.
routine: Any = extending.register_jitable(**_OPTIONS)

# A routine that allocates nothing, so it can go without numba's reference counting, which would
# cost more than the arithmetic.
step: Any = extending.register_jitable(forceinline=True, _nrt=False, **_OPTIONS)


def kernel(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Compile once per machine, and release the GIL so that a thread pool can use every core.

    numba's own `parallel=True` is avoided: its thread pool is not safe under dbt's threads.
    """

    def compiled(function: Callable[..., Any]) -> Any:
        # numba's cache notices changes to a kernel's own file only, so the name under which the
        # kernel is cached stands for all of our code that the file can reach.
        function.__qualname__ += f"_{_version(Path(function.__code__.co_filename))}"
        return numba.njit(nogil=True, cache=True, **_OPTIONS, **options)(function)

    return compiled


@cache
def _version(file: Path) -> str:
    reached = [file]
    for module in reached:
        reached += sorted(_imported(module) - set(reached))
    return fingerprints.of_values(*map(fingerprints.of_path, reached))[:12]


@cache
def _imported(file: Path) -> set[Path]:
    """The files of this package that a file imports at its top level."""
    stems = [PACKAGE.parent.joinpath(*name.split(".")) for name in _imported_names(file)]
    files = (path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py"))
    return {path for path in files if path.is_relative_to(PACKAGE) and path.is_file()}


def _imported_names(file: Path) -> Iterator[str]:
    for statement in ast.parse(file.read_bytes()).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
