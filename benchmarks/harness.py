"""Measuring one side of a comparison, and the row that holds both sides."""

import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

SHARED = Path(__file__).resolve().parents[2] / "shared"
DATA = SHARED / "data"
STUDIES = SHARED / "studies"
BIN = Path(sys.executable).parent

_KIB_PER_GB = 1e9 / 1024

# Linux counts a parent's peak memory as its child's, so a small process starts each command.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


@dataclass(frozen=True)
class Cost:
    clock_s: float
    cpu_s: float
    peak_gb: float
    is_scaled: bool = False

    def scaled(self, factor: float) -> "Cost":
        """The cost of the whole job, of which this run was a sample."""
        if factor == 1:
            return self
        return replace(
            self, clock_s=self.clock_s * factor, cpu_s=self.cpu_s * factor, is_scaled=True
        )

    def __add__(self, then: "Cost") -> "Cost":
        return Cost(
            self.clock_s + then.clock_s,
            self.cpu_s + then.cpu_s,
            max(self.peak_gb, then.peak_gb),
            self.is_scaled or then.is_scaled,
        )


@dataclass(frozen=True)
class Row:
    """One line of the table. `target` is the least ratio of the peer's time to ours."""

    job: str
    input: str
    ours: Cost
    peer_name: str | None = None
    peer: Cost | None = None
    measure: Literal["clock_s", "cpu_s"] = "clock_s"
    target: float | None = None
    note: str = ""


def fastest(costs: Iterable[Cost]) -> Cost:
    return min(costs, key=lambda cost: cost.clock_s)


def measure(prepare: Callable[..., Callable[[], Any]], *arguments: Any) -> Cost:
    """Time the function that `prepare(*arguments)` returns, in a process of its own.

    Reading inputs and warming up belong in `prepare`, which must be importable. They are not
    timed, but they count towards peak memory.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_run, prepare, arguments).result()


def _run(prepare: Callable[..., Callable[[], Any]], arguments: tuple[Any, ...]) -> Cost:
    job = prepare(*arguments)
    clock, cpu = time.perf_counter(), time.process_time()
    job()
    clock_s, cpu_s = time.perf_counter() - clock, time.process_time() - cpu
    peak_kib = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return Cost(clock_s, cpu_s, int(peak_kib) / _KIB_PER_GB)


def measure_command(command: Sequence[str | Path], **environment: str) -> Cost:
    """Time a whole command as a user would run it, start-up included."""
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    said = subprocess.check_output(launcher, env=os.environ | environment)
    clock_s, cpu_s, peak_kib = map(float, said.split())
    return Cost(clock_s, cpu_s, peak_kib / _KIB_PER_GB)


def measure_build(study: Path, db: Path, *options: str) -> Cost:
    return measure_command([BIN / "cityprint", "build", study, "--db", db, *options])
