"""A program's standard streams. They are real `io` objects, because programs rewrap and reconfigure them."""

import io
import sys
from collections.abc import Iterator
from typing import Any

from .log import Log


class Sink(io.RawIOBase):
    def __init__(self, log: Log, kind: str) -> None:
        self.log = log
        self.kind = kind

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.log.add_text(self.kind, str(data, "utf-8", "replace"))
        return len(data)


class NoMoreAnswers(BaseException):
    """Ends the part of a program that only has to define its function."""


class Answers(io.RawIOBase):
    """A worker cannot wait for the student, so the run ends at a question with no answer, and is made again with one."""

    def __init__(self, log: Log, answers: list[str]) -> None:
        self.log = log
        self.lines = [f"{answer}\n".encode() for answer in answers]
        self.was_empty = not answers

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.lines:
            if self.log.is_muted:
                raise NoMoreAnswers
            self.log.halt("input")
        line = self.lines.pop(0)
        line, rest = line[: len(buffer)], line[len(buffer) :]
        buffer[: len(line)] = line
        if rest:
            self.lines.insert(0, rest)
        else:
            self.log.add("read")
        return len(line)

    def readall(self) -> bytes:
        text = self.read(io.DEFAULT_BUFFER_SIZE) if self.was_empty else b""
        while self.lines:
            text += self.read(io.DEFAULT_BUFFER_SIZE)
        return text


class Input(io.TextIOWrapper):
    """A program that reads to the end gets the answers that there are, and is not asked for more."""

    def readlines(self, hint: int = -1, /) -> list[str]:
        return self.read().splitlines(keepends=True)

    def __iter__(self) -> Iterator[str]:
        return iter(self.readlines())


def connect(log: Log, answers: list[str]) -> None:
    def writer(kind: str) -> io.TextIOWrapper:
        sink: Any = Sink(log, kind)
        return io.TextIOWrapper(sink, "utf-8", write_through=True)

    reader: Any = io.BufferedReader(Answers(log, answers))
    streams = {"stdin": Input(reader, "utf-8"), "stdout": writer("print"), "stderr": writer("warn")}
    for name, stream in streams.items():
        setattr(sys, name, stream)
        # This also keeps the stream open when the program puts another in its place.
        setattr(sys, f"__{name}__", stream)
