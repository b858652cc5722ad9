"""Requests queue for one thread, and go round any that is slow."""

import asyncio
import threading

import pytest

from host.serving import lanes
from host.serving.lanes import LANES, Lane


def test_quick_requests_share_one_thread_in_their_order(monkeypatch):
    monkeypatch.setattr(lanes, "PATIENCE", 60)
    done = []

    async def rush():
        lane = Lane()
        work = (lambda n=n: done.append(n) or threading.get_ident() for n in range(50))
        return await asyncio.gather(*map(lane.run, work))

    assert len(set(asyncio.run(rush()))) == 1
    assert done == list(range(50))


@pytest.mark.parametrize("slow", [1, LANES - 1])
def test_slow_requests_hold_up_no_other_and_none_is_run_twice(slow):
    go_on, done = threading.Event(), []

    async def rush():
        lane = Lane()
        stuck = [asyncio.create_task(lane.run(lambda: go_on.wait(60))) for _ in range(slow)]
        for first in (0, 20):  # Those already in the queue, then those who come later.
            work = (lambda n=n: done.append(n) for n in range(first, first + 20))
            await asyncio.gather(*map(lane.run, work))
        assert not any(each.done() for each in stuck)
        go_on.set()
        assert all(await asyncio.gather(*stuck))
        while lane.watch:
            await asyncio.sleep(0.01)
        assert (
            await lane.run(threading.get_ident) == lane.thread.submit(threading.get_ident).result()
        )

    asyncio.run(rush())
    assert sorted(done) == list(range(40))


def test_a_fault_reaches_the_one_who_asked_and_the_lane_goes_on():
    async def ask():
        lane = Lane()
        with pytest.raises(ZeroDivisionError):
            await lane.run(lambda: 1 / 0)
        return await lane.run(lambda: "next")

    assert asyncio.run(ask()) == "next"
