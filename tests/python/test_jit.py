"""Compiled kernels are cached, but never stale."""

import shutil
import subprocess
import sys

from cityprint.locations import PACKAGE

KERNEL = """
from cityprint.jit import kernel
from cityprint.middle import FACTOR

@kernel()
def scaled(x):
    return FACTOR * x
"""
CALL = "from cityprint.scaling import scaled as f; print(f(7), f.stats.cache_hits.total())"


def test_a_kernel_is_compiled_again_when_a_file_that_it_reaches_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    package = tmp_path / "cityprint"
    package.mkdir()
    for name in ("__init__", "jit", "fingerprints", "locations"):
        shutil.copy(PACKAGE / f"{name}.py", package)
    (package / "scaling.py").write_text(KERNEL)
    (package / "middle.py").write_text("from cityprint.constants import FACTOR")

    def result_and_cache_hits(factor):
        (package / "constants.py").write_text(f"FACTOR = {factor}")
        return subprocess.check_output([sys.executable, "-Bc", CALL], cwd=tmp_path).split()

    assert result_and_cache_hits(2) == [b"14", b"0"]
    assert result_and_cache_hits(2) == [b"14", b"1"]
    assert result_and_cache_hits(3) == [b"21", b"0"]
