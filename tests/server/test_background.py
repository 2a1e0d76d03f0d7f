"""Jobs in a child process."""

import os
import signal
import sys
import time
from functools import partial
from queue import SimpleQueue

import psutil
import pytest

from duelhall.errors import DuelhallError
from duelhall.server import background
from duelhall.server.background import worker
from duelhall.server.background.job import JobFaultError
from duelhall.server.saves.folder import checked_id


def test_short_jobs_share_a_process_that_outlasts_their_failures_and_is_replaced_if_it_dies():
    first = background.submit(os.getpid).result()
    with pytest.raises(DuelhallError, match="no such game"):
        background.submit(checked_id, "").result()
    with pytest.raises(JobFaultError):
        background.submit(int, "x").result()
    assert background.submit(os.getpid).result() == first != os.getpid()
    with pytest.raises(JobFaultError):
        background.submit(os._exit, 1).result()
    assert background.submit(os.getpid).result() != first


def test_a_long_job_does_not_hold_up_the_short_ones_and_its_process_ends_with_it():
    slow = background.start(partial(time.sleep, 300))
    assert (background.submit(abs, -1).result(), slow.state) == (1, "running")
    slow.stop()
    pid = background.start(os.getpid).result()
    assert slow.state == "cancelled"
    assert not psutil.wait_procs([it for it in psutil.Process().children() if it.pid == pid], timeout=60)[1]


def _deaf(report):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    report(os.getpid())
    time.sleep(300)


def test_a_stopped_job_that_does_not_listen_is_ended(monkeypatch):
    monkeypatch.setattr(worker, "_GRACE_SECONDS", 0)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    heard = SimpleQueue()
    job = background.start(_deaf, heard.put)
    child = psutil.Process(heard.get(timeout=60))
    job.stop()
    assert not psutil.wait_procs([child], timeout=60)[1]
