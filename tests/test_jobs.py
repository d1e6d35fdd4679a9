import os
import sys
import time
from contextlib import closing
from operator import methodcaller
from pathlib import Path

import psutil
import pytest

from kiosk.support.errors import KioskError
from kiosk.support.jobs import JobRunner, JobStoppedError, Limits, Worker


def test_a_worker_stays_warm_through_errors_and_starts_again_after_dying():
    with closing(Worker(Limits(megabytes=200))) as worker:
        first = worker.submit(os.getpid).result()
        with pytest.raises(ValueError, match="invalid literal"):
            worker.submit(int, "x").result()
        with pytest.raises(KioskError, match="does not exist"):
            worker.submit(Path("/no/such/file").read_bytes).result()
        with pytest.raises(JobStoppedError, match="more memory"):
            worker.submit(bytearray, 300_000_000).result()
        assert worker.submit(os.getpid).result() == first
        with pytest.raises(JobStoppedError, match="could not finish"):
            worker.submit(sys.exit).result()
        second = worker.submit(os.getpid).result()
        running, waiting = worker.submit(time.sleep, 600), worker.submit(os.getpid)
    assert second != first
    assert not psutil.pid_exists(second)
    assert running.done()
    assert waiting.done()
    assert worker.submit(os.getpid).cancelled()


def test_a_job_that_takes_too_long_is_stopped():
    with pytest.raises(JobStoppedError, match="too long"):
        JobRunner(Limits(seconds=0.05)).run(time.sleep, 600)


def test_a_job_reports_progress_and_a_second_one_is_refused_meanwhile():
    runner, reported = JobRunner(), []

    def while_it_runs(done):
        reported.append(done)
        with pytest.raises(KioskError, match="busy"):
            runner.run(os.getpid)

    runner.run(methodcaller("__call__", 0.5), progress=while_it_runs)
    assert reported == [0.5]
    assert not psutil.pid_exists(runner.run(os.getpid))
