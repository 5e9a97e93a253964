"""Runs a contest program as a judge would, many times over in one interpreter."""

import atexit
import builtins
import contextlib
import os
import sys
import types

PROGRAM = "program.py"
INPUT = "/tmp/input"
OUTPUT = os.dup(1)
ERRORS = os.dup(2)
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()


def begin(text: str) -> types.ModuleType:
    """Real files, since programs also read with open(0) and sys.stdin.buffer."""
    with open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    os.dup2(descriptor, 0)
    os.dup2(OUTPUT, 1)
    os.dup2(ERRORS, 2)
    if descriptor > 2:
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)
    sys.stdout = open(1, "w", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout)
    sys.modules["__main__"] = types.ModuleType("__main__")
    return sys.modules["__main__"]


def end(main: types.ModuleType) -> None:
    atexit._run_exitfuncs()
    for stream in filter(None, (sys.stdout, sys.__stdout__)):
        with contextlib.suppress(Exception):
            stream.flush()
    # This also closes the files that it has left open.
    vars(main).clear()


def describe(error: BaseException) -> tuple[str, int]:
    import traceback

    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    lines = [frame.lineno for frame in summary.stack if frame.filename == PROGRAM]
    if isinstance(error, SyntaxError) and error.filename == PROGRAM:
        lines.append(error.lineno)
    return list(summary.format_exception_only())[-1].strip(), (lines[-1] or 0) if lines else 0


def run(code: str, text: str) -> tuple[str, int]:
    """Gives the error and its line, or "" and 0."""
    main = begin(text)
    failure: BaseException | None = None
    try:
        exec(compile(code, PROGRAM, "exec"), vars(main))
    except SystemExit as error:
        failure = error if error.code else None
    except BaseException as error:
        failure = error
    builtins.__dict__.update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT)
    result = describe(failure) if failure is not None else ("", 0)
    end(main)
    return result
