"""Writes the log of one run, and sends it to the page in pieces."""

import os
from collections.abc import Callable
from typing import NoReturn, TypedDict

# A program that hangs takes its unsent records with it, so the first ones go out before each line runs.
STEPS_SENT_AT_ONCE = 1000
RECORDS_A_PIECE = 1000

Send = Callable[[str, str], None]


class Limits(TypedDict):
    steps: int
    depth: int
    outputCharacters: int
    outputLines: int


class Skipped(BaseException):
    """Leaves a statement that is not needed to define the task's function."""


def field(text: str) -> str:
    """The two characters that divide the log may not stand in a field."""
    return text.replace("\x1e", "\ufffd").replace("\x1f", "\ufffd")


class Log:
    def __init__(self, limits: Limits, send: Send) -> None:
        self.limits = limits
        self.send = send
        self.records: list[str] = []
        self.steps = 0
        self.characters = 0
        self.lines = 0
        # While this is set, what the program prints does not count.
        self.is_muted = False

    def add(self, record: str) -> None:
        self.records.append(record)
        if len(self.records) >= RECORDS_A_PIECE:
            self.flush()

    def add_line(self, line: int) -> None:
        self.add(f"line\x1f{line}")
        if self.steps < STEPS_SENT_AT_ONCE:
            self.flush()

    def add_text(self, kind: str, text: str) -> None:
        if self.is_muted:
            return
        self.characters += len(text)
        self.lines += text.count("\n")
        if self.characters > self.limits["outputCharacters"] or self.lines > self.limits["outputLines"]:
            self.halt("output")
        self.add(f"{kind}\x1f{field(text)}")

    def add_ending(self, kind: str, line: int | None = None, message: str = "", lack: str = "") -> None:
        self.add(f"end\x1f{kind}\x1f{line or ''}\x1f{field(message)}\x1f{field(lack)}")

    def flush(self, standing: str = "running") -> None:
        self.records.append("")
        self.send("\x1e".join(self.records), standing)
        self.records.clear()

    def halt(self, kind: str) -> NoReturn:
        """Ends the run for good. An exception would not do, since the program could catch it."""
        self.add_ending(kind)
        self.flush("halted")
        os._exit(0)
