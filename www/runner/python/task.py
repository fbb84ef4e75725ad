"""Runs a task that asks for a function: the program only defines things, and then the task's own call is made."""

import ast
import inspect
import re
import sys
from collections.abc import Iterable
from types import FrameType
from typing import Any

from .log import Log, Skipped
from .recorder import FILE_NAME, Recorder


def define(program: ast.Module, call: str, names: dict[str, Any]) -> None:
    """Runs each statement, except that it leaves one which asks a question too many or calls the task's function."""
    called = re.findall(r"(\w+)\s*\(", call)

    def skip_task(frame: FrameType, _event: str, _value: object) -> None:
        # The body of a class has its name too, and is not optimised as a function is.
        if frame.f_code.co_name in called and frame.f_code.co_flags & inspect.CO_OPTIMIZED:
            raise Skipped

    has_skipped = False
    for statement in program.body:
        sys.settrace(skip_task)
        try:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec", dont_inherit=True), names)
        except (Skipped, SystemExit):
            has_skipped = True
        except Exception:
            # It may only have missed what a skipped statement was to give it.
            if not has_skipped:
                raise


def run_task(program: ast.Module, call: str, names: dict[str, Any], log: Log) -> None:
    log.is_muted = True
    define(program, call, names)
    sys.stdout.flush()
    log.is_muted = False
    Recorder(log).start()
    result = eval(call, names)
    if isinstance(result, str):
        log.add_text("give", result + "\n")
    elif isinstance(result, Iterable):
        for move in result:
            log.add_text("give", f"{move}\n")
