import asyncio
import threading

from sessions.live.workers import SoleWorker


def test_a_job_that_is_held_up_does_not_hold_up_the_event_loop():
    worker, released = SoleWorker(), threading.Event()

    async def main():
        held = asyncio.wrap_future(worker.start(lambda: released.wait(20)))
        behind = []
        for number in range(500):  # had the loop waited for each, `held` would give up
            behind.append(asyncio.wrap_future(worker.start(lambda number=number: number)))
            await asyncio.sleep(0)
        released.set()
        return await held, await asyncio.gather(*behind)

    assert asyncio.run(main()) == (True, list(range(500)))
