import math
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from kwatlab.core.work import Job


def halves():
    yield 0.25
    yield 0.5
    return "answer"


def state(job):
    return job.progress, job.done, job.answer


def test_every_slice_gets_somewhere_and_a_finished_job_stays_finished():
    job, seen = Job(halves), []
    for _ in range(4):
        job.work_for(0)
        seen.append(state(job))
    assert seen == [(0.25, False, None), (0.5, False, None), *[(1, True, "answer")] * 2]


def test_work_that_fails_is_started_afresh():
    attempts = iter([(1 / zero for zero in [0]), halves()])
    job = Job(lambda: next(attempts))
    with pytest.raises(ZeroDivisionError):
        job.work_for()
    assert not job.done
    job.work_for(math.inf)
    assert job.answer == "answer"


def test_a_job_is_read_during_a_slice_and_done_once_by_two_threads():
    starts, inside, resume = [], threading.Event(), threading.Event()

    def held():
        starts.append(None)
        yield 0.5
        inside.set()
        resume.wait(30)
        return "answer"

    job = Job(held)
    with ThreadPoolExecutor(2) as pool:
        slices = [pool.submit(job.work_for, math.inf) for _ in range(2)]
        assert inside.wait(30)
        during = state(job)
        resume.set()
    assert [one.exception() for one in slices] == [None, None]
    assert (during, state(job), len(starts)) == ((0.5, False, None), (1, True, "answer"), 1)
