"""Records a program's calls, lines and returns through `sys.settrace`."""

import dis
import enum
import inspect
import reprlib
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from .log import Log, field

FILE_NAME = "program.py"
LONGEST_VALUE = 60
MOST_ARGUMENTS = 10

RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
# A frame that yields stands at one of these, depending on Python's version.
YIELDS = {dis.opmap.get(name) for name in ("YIELD_VALUE", "RESUME")}


class Describer(reprlib.Repr):
    """Never calls the program's own `__repr__`, which could print, fail or change something."""

    def repr_instance(self, x: Any, level: int) -> str:
        kind = type(x)
        if kind in (bool, float, range, type(None)):
            return repr(x)
        if issubclass(kind, enum.Enum):
            return f"{kind.__name__}.{x._name_}"
        name = inspect.getattr_static(x, "name", None)
        return f"<{kind.__name__} {name}>" if type(name) in (str, int) else f"<{kind.__name__}>"


DESCRIBER = Describer()
DESCRIBER.maxlevel = 2
DESCRIBER.maxlist = DESCRIBER.maxtuple = DESCRIBER.maxdeque = 8


def describe(value: object) -> str:
    """The value as it is now. A list may have changed by the time the student looks."""
    try:
        text = repr(value) if type(value) in (int, str) else field(DESCRIBER.repr(value))
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def arguments_of(frame: FrameType) -> str:
    code, values = frame.f_code, frame.f_locals
    starred = bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
    names = code.co_varnames[: min(code.co_argcount + code.co_kwonlyargcount + starred, MOST_ARGUMENTS)]
    # A comprehension's hidden argument is called ".0".
    return "".join(f"\x1f{name}\x1f{describe(values[name])}" for name in names if name in values and name[0] != ".")


def line_in_program(frame: FrameType | None) -> int:
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Recorder:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.depth = 0
        self.calls = 0
        # The number of each generator's first call, by the `id` of its frame.
        self.generators: dict[int, int] = {}

    def start(self) -> None:
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        if code.co_name == "<module>":
            return self.on_step
        self.depth += 1
        if self.depth > self.log.limits["depth"]:
            self.log.halt("recursion")
        self.calls += 1
        number = self.calls
        if code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE):
            # Only a frame that is being resumed has a tracer already.
            number = self.generators.get(id(frame), number) if frame.f_trace else number
            self.generators[id(frame)] = number
        lines = f"{line_in_program(frame.f_back)}\x1f{frame.f_lineno}"
        self.log.add(f"call\x1f{number}\x1f{code.co_name}\x1f{lines}{arguments_of(frame)}")
        self.count_step()
        return self.on_step

    def on_step(self, frame: FrameType, event: str, value: object) -> Callable[..., Any]:
        if event == "line":
            self.log.add_line(frame.f_lineno)
            self.count_step()
        elif event == "return" and frame.f_code.co_name != "<module>":
            self.depth -= 1
            operation = frame.f_code.co_code[frame.f_lasti]
            kind = "return" if operation in RETURNS else "yield" if operation in YIELDS else "raise"
            self.log.add(f"{kind}\x1f{describe(value)}")
            self.count_step()
        return self.on_step

    def count_step(self) -> None:
        log = self.log
        log.steps += 1
        if log.steps >= log.limits["steps"]:
            sys.settrace(None)
            log.add("full")
            log.flush("recording-full")
