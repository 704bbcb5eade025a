"""The live server in a thread of this process, where a test can impose a fault or a limit."""

import asyncio
from contextlib import contextmanager
from threading import Thread

from kwatlab.server.live.app import ClassServer


@contextmanager
def class_in_a_thread(data, **options):
    """The server also has `call`, which runs a function on its event loop."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()

    def call(function):
        async def on_the_loop():
            return function()

        return asyncio.run_coroutine_threadsafe(on_the_loop(), loop).result(30)

    server = call(lambda: ClassServer(data, ip="127.0.0.1", port=0, **options))
    server.call = call
    try:
        yield server
    finally:
        call(server.close)
        call(lambda: [task.cancel() for task in asyncio.all_tasks() - {asyncio.current_task()}])
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
