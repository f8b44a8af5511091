"""Pacing, on an event loop whose clock jumps instead of waiting."""

import asyncio
import selectors
from random import Random

from tgbot.telegram.outgoing.pacing import Pacing


class JumpingSelector(selectors.DefaultSelector):
    time = 0.0

    def select(self, timeout=None):
        self.time += max(timeout or 0, 1e-9)
        return super().select(0)


def times_of(*queues, hurried=None, lag=0):
    """When each message of each chat's queue is let out. A queue is (chat, count, reply, start)."""
    selector, delays = JumpingSelector(), Random(1)
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.time

    async def drain(pacing, chat, count, reply, start):
        await asyncio.sleep(start)
        times = []
        for _ in range(count):
            async with pacing.turn(chat, edit=False, reply=reply):
                await asyncio.sleep(delays.random() * lag)
                times.append(loop.time())
        return times

    async def everything():
        pacing = Pacing()
        loop.call_later(1, pacing.hurry, hurried)
        return await asyncio.gather(*(drain(pacing, *queue) for queue in queues))

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(everything())


def most_within(times, seconds):
    return max(sum(start <= each < start + seconds for each in times) for start in times)


def test_a_broadcast_goes_just_under_thirty_a_second():
    times = [each for chat in times_of(*((chat, 1, False, 0) for chat in range(1, 201))) for each in chat]
    assert 27 <= most_within(times, 1) <= 30


def test_a_group_gets_at_most_twenty_a_minute():
    [times] = times_of((-1, 60, False, 0))
    assert 18 <= most_within(times, 60) <= 20


def test_a_person_gets_a_short_burst_and_then_one_a_second():
    [times] = times_of((1, 40, True, 0))
    assert (most_within(times, 0.5), most_within(times[10:], 9.99)) == (8, 10)


def test_a_reply_goes_ahead_of_a_broadcast():
    *_, [reply] = times_of(*((chat, 1, False, 0) for chat in range(1, 301)), (999, 1, True, 1))
    assert reply < 1.1


def test_a_broadcast_with_a_reply_behind_it_goes_ahead_of_the_others():
    *_, [unhurried], [hurried] = times_of(*((chat, 1, False, 0) for chat in range(1, 301)), hurried=300)
    assert hurried < 1.1 < 9 < unhurried


def test_uneven_delays_on_the_way_crowd_no_more_than_thirty_into_a_second():
    times = [time for [time] in times_of(*((chat, 1, False, 0) for chat in range(1, 601)), lag=0.15)]
    assert most_within(times, 1) <= 30
    assert len(times) / max(times) >= 27
