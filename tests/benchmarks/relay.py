"""The limit to measure against: Daphne relaying a fixed message to a table, with no database."""

import json
import sys
from collections import defaultdict

from daphne.server import Server


def relay(size):
    head = {"type": "frame", "revision": "", "follows": None, "turn": ""}
    frame = {"type": "websocket.send", "text": json.dumps({**head, "regions": {"x": "x" * size}})}
    tables = defaultdict(list)

    async def application(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await send(frame)
        table = tables[scope["path"]]
        table.append(send)
        while (message := await receive())["type"] == "websocket.receive":
            for deliver in table:
                await deliver(frame)
            key = json.loads(message["text"])["key"]
            answer = json.dumps({"type": "answer", "key": key, "ok": True, "message": ""})
            await send({"type": "websocket.send", "text": answer})
        table.remove(send)

    return application


if __name__ == "__main__":
    port, size = map(int, sys.argv[1:])
    endpoint = f"tcp:port={port}:interface=127.0.0.1:backlog=1024"
    Server(relay(size), [endpoint], websocket_timeout=-1, verbosity=0).run()
