"""A real Dask scheduler, and worker processes with folders of their own, on loopback."""

import os
import signal
import threading

import pytest
from distributed import Client, LocalCluster
from distributed.diagnostics.plugin import SchedulerPlugin

from cityprint import budget
from cityprint.errors import InputError
from cityprint.sample import sample_study
from cityprint.workers import run_tasks
from tests.python.project.clone import run
from tests.python.support import Warehouse, assert_same_marts


class KillsOneWorker(SchedulerPlugin):
    """Ends the worker that is handed the `nth` task, while it holds that task."""

    def __init__(self, pids, nth):
        self.pids, self.nth, self.scheduler = pids, nth, None
        self.handed, self.has_killed = [], threading.Event()

    def start(self, scheduler):
        self.scheduler = scheduler

    def transition(self, key, start, finish, *args, **options):
        if finish == "processing":
            self.handed.append(key)
            if len(self.handed) == self.nth:
                os.kill(self.pids[self.scheduler.tasks[key].processing_on.address], signal.SIGKILL)
                self.has_killed.set()


def test_the_marts_equal_the_local_ones_though_a_worker_dies(sample, tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        with Client(cluster) as client:
            killer = KillsOneWorker(client.run(os.getpid), nth=5)
        killer.start(cluster.scheduler)
        cluster.scheduler.add_plugin(killer)
        # An empty cache, so that the photos too are measured on the workers.
        run(
            tmp_path,
            *("cityprint", "build", sample_study(), "--scheduler", cluster.scheduler_address),
            *("--select", "+street_features +street_edges +street_nodes +image_tree"),
            CITYPRINT_CACHE=str(tmp_path / "cache"),
        )
    assert killer.has_killed.is_set()
    assert len(killer.handed) > len(set(killer.handed)), "no task was run again"
    photos, towns = (
        sample.value(f"select count(*) from marts.{t}") for t in ("images", "street_cities")
    )
    assert len(set(killer.handed)) >= towns + photos // 32

    on_cluster = Warehouse(tmp_path / "cityprint.duckdb")
    for mart in ("street_features", "street_edges", "street_nodes", "image_tree"):
        assert_same_marts(on_cluster, sample, mart)


def test_a_mistyped_scheduler_is_named(monkeypatch):
    monkeypatch.setenv(budget.SCHEDULER, "tpc://127.0.0.1:8786")
    with pytest.raises(InputError, match="No Dask scheduler answers at tpc://"):
        list(run_tasks(max, [1]))
