"""The real server, writing down what each tap costs it. `python -m tests.benchmarks.instrumented app|bare ARGUMENTS`"""

import json
import os
import runpy
import sys
import time
from pathlib import Path

from flet.messaging.session import Session
from websockets.extensions.permessage_deflate import PerMessageDeflate

FRAME_HEADER = 4


def note(**figures):
    with Path(os.environ["TAP_LOG"]).open("a") as log:
        print(json.dumps(figures), file=log)


def instrument():
    dispatch, encode = Session.dispatch_event, PerMessageDeflate.encode

    async def timed(self, control, name, data):
        began = time.perf_counter()
        await dispatch(self, control, name, data)
        if name == "click":
            note(python=(time.perf_counter() - began) * 1000)

    def counted(self, frame):
        sent = encode(self, frame)
        note(raw=len(frame.data), wire=len(sent.data) + FRAME_HEADER)
        return sent

    Session.dispatch_event, PerMessageDeflate.encode = timed, counted


if __name__ == "__main__":
    instrument()
    runpy.run_module({"app": "scorekeeper", "bare": "tests.server.bare_app"}[sys.argv.pop(1)], run_name="__main__")
