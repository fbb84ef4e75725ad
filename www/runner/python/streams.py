"""A program's standard streams. They are real `io` objects, because programs rewrap and reconfigure them."""

import builtins
import io
import sys
from collections.abc import Iterator
from typing import Any

from .log import Log, Skipped

OPEN = open


class Sink(io.RawIOBase):
    def __init__(self, log: Log, kind: str) -> None:
        self.log = log
        self.kind = kind

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1 if self.kind == "print" else 2

    def write(self, data: Any) -> int:
        self.log.add_text(self.kind, str(data, "utf-8", "replace"))
        return len(data)


class Answers(io.RawIOBase):
    """A worker cannot wait for the student. So a question with no answer ends the run, and the page runs it again."""

    def __init__(self, log: Log, answers: list[str]) -> None:
        self.log = log
        self.lines = [f"{answer}\n".encode() for answer in answers]
        self.was_empty = not answers

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self.lines:
            if self.log.is_muted:
                raise Skipped
            self.log.halt("input")
        line = self.lines.pop(0)
        line, rest = line[: len(buffer)], line[len(buffer) :]
        buffer[: len(line)] = line
        if rest:
            self.lines.insert(0, rest)
        else:
            self.log.add_text("read", line.decode(errors="replace").removesuffix("\n"))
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

    def open_file(file: Any, *more: Any, **options: Any) -> Any:
        standard = {0: "stdin", "/dev/stdin": "stdin", 1: "stdout", "/dev/stdout": "stdout"}.get(file)
        return streams[standard] if standard else OPEN(file, *more, **options)

    builtins.open = open_file
