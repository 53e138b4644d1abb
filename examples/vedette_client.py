#!/usr/bin/env python3
"""A client for `vedette engine`.

Run as a script, with the path of the program, it has the engine play a short battle.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any


class EngineError(Exception):
    """The engine refused a request, and is ready for the next."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


class Engine:
    def __init__(self, program: str = "vedette") -> None:
        self._process = subprocess.Popen(
            [program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self._last_id = 0

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate(json.dumps({"op": "stop"}) + "\n")

    def ask(self, op: str, **fields: Any) -> dict[str, Any]:
        """Sends one request and waits for its last answer."""
        return list(self.answers(op, **fields))[-1]

    def answers(self, op: str, **fields: Any) -> Iterator[dict[str, Any]]:
        """Sends one request, and yields any interim answers and then the last. Read them all."""
        assert self._process.stdin and self._process.stdout
        self._last_id += 1
        request = json.dumps({"id": self._last_id, "op": op, **fields})
        print(request, file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            answer: dict[str, Any] = json.loads(line)
            if "error" in answer:
                raise EngineError(answer["error"], answer["field"])
            yield answer
            if not answer.get("interim"):
                return
        raise ConnectionError("the engine has gone")


def main() -> None:
    with Engine(*sys.argv[1:2]) as engine:
        engine.ask("load", scenario="skirmish")
        while (now := engine.ask("roll"))["actor"] != "nobody":
            orders = engine.ask("best", nodes=500)["orders"]
            print(f"{now['actor']}: {'; '.join(orders)}")
            engine.ask("play", actions=orders)
        print(now["headline"])


if __name__ == "__main__":
    main()
