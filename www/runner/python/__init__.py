"""Runs a student's program, and writes its log. The build puts this package into Python's library as `tracer`."""

import ast
import contextlib
import json
import random
import re
import signal
import sys
import time
import traceback
import warnings
from types import ModuleType
from typing import Any

from . import streams
from .log import Log, Send
from .recorder import FILE_NAME, Recorder
from .task import run_task

# Frames for this package and for the library, on top of the program's own.
SPARE_DEPTH = 40
ONLY_IN_PYTHON_2 = ("raw_input", "xrange", "unicode", "basestring")
PRINT_STATEMENT = re.compile(r"""^[ \t]*print[ \t]+["']""", re.MULTILINE)
# Copying from a web page brings these in, and nobody can see them.
UNSEEN = str.maketrans({"\xa0": " ", "\u200b": None, "\ufeff": None})

set_recursion_limit = sys.setrecursionlimit


def parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source, FILE_NAME)
    except SyntaxError:
        return ast.parse(source.translate(UNSEEN), FILE_NAME)


def execute(job: dict[str, Any], log: Log) -> None:
    call = job.get("call")
    with warnings.catch_warnings(action="ignore"):
        program = parsed(job["source"])
        code = compile(program, FILE_NAME, "exec", dont_inherit=True)
    # With a call, the program is imported, so what it keeps for `__main__` is left out.
    module = ModuleType("program" if call else "__main__")
    module.__file__ = FILE_NAME
    sys.modules[module.__name__] = module
    if call:
        run_task(program, call, vars(module), log)
    else:
        Recorder(log).start()
        exec(code, vars(module))


def lack_behind(error: BaseException, source: str) -> str:
    """What the program needs and cannot have here, if that is why it failed."""
    if isinstance(error, ModuleNotFoundError):
        return (error.name or "").partition(".")[0]
    if isinstance(error, RuntimeError) and re.search("new thread|stack switching|callPromising", str(error)):
        return "a second thread"
    is_old_name = isinstance(error, NameError) and error.name in ONLY_IN_PYTHON_2
    is_old_print = isinstance(error, SyntaxError) and ("call to 'print'" in error.msg or PRINT_STATEMENT.search(source))
    return "Python 2" if is_old_name or is_old_print else ""


def report(error: BaseException, source: str, log: Log) -> None:
    lack = lack_behind(error, source)
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else None
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        log.add_ending("syntax", error.lineno, f"{type(error).__name__}: {error.msg}", lack)
    elif isinstance(error, (RecursionError, MemoryError)):
        log.add_ending("recursion" if isinstance(error, RecursionError) else "memory", line)
    elif not isinstance(error, SystemExit):
        message = next(traceback.TracebackException.from_exception(error).format_exception_only())
        log.add_ending("exception", line, message.strip(), lack)
    elif error.code:
        log.add_ending("exception", line, f"SystemExit: {error.code}")


def run_json(job_as_json: str, send: Send) -> None:
    job = json.loads(job_as_json)
    log = Log(job["limits"], send)
    streams.connect(log, job["answers"])
    sys.argv = [FILE_NAME, *job["commandLine"]]
    # Every worker starts from the same memory, and so from the same seed.
    random.seed()
    # The board does the animating, so a pause would only use up the time.
    time.sleep = lambda _seconds: None
    # A deeper recursion would overflow the browser's own stack.
    set_recursion_limit(log.limits["depth"] + SPARE_DEPTH)
    sys.setrecursionlimit = lambda _limit: None
    signal.signal(signal.SIGINT, lambda *_: log.halt("time"))
    try:
        try:
            execute(job, log)
        finally:
            sys.settrace(None)
            with contextlib.suppress(Exception):
                sys.stdout.flush()
    except BaseException as error:
        report(error, job["source"], log)
    log.flush("done")
