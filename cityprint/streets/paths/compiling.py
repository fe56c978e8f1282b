"""How this package compiles kernels that are spread over several files."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba import extending

from cityprint.jit import kernel

_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_VERSION = hashlib.sha256(_SOURCES).hexdigest()[:12]

# A step of a kernel. It allocates nothing, so it can go without numba's reference counting,
# which would cost more than the arithmetic.
step: Any = extending.register_jitable(forceinline=True, error_model="numpy", _nrt=False)

# Callers leave out an intrinsic's first parameter, which type checkers cannot know.
intrinsic: Any = extending.intrinsic


def shared_kernel(function: Callable[..., Any]) -> Any:
    """A kernel that uses other files' code or tuples.

    numba's cache notices changes to a kernel's own file only, so the name under which the kernel
    is cached carries a hash of all the package's files.
    """
    function.__qualname__ += f"_{_VERSION}"
    return kernel()(function)
