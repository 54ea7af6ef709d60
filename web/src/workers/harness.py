"""Runs a program as `python Main.py < input` would, and then puts the interpreter back."""

import atexit
import builtins
import contextlib
import functools
import gc
import json
import linecache
import os
import sys
import threading
import traceback
import types
import warnings
from pathlib import Path

warnings.simplefilter("ignore")
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}
MODULES = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
MAIN = sys.modules["__main__"]
ENVIRONMENT = dict(os.environ)
RECURSION_LIMIT = sys.getrecursionlimit()
pending: list[threading.Thread] = []


class Thread(threading.Thread):
    """The browser has no threads. Programs start one only for a larger stack, so it runs last."""

    def start(self) -> None:
        pending.append(self)

    def join(self, timeout: float | None = None) -> None:
        if self in pending:
            pending.remove(self)
            self.run()


vars(threading).update(Thread=Thread, stack_size=lambda size=0: 0)


@functools.lru_cache(maxsize=8)
def compiled(name: str, text: str) -> types.CodeType:
    return compile(text, name, "exec", dont_inherit=True)


def check(name: str, text: str) -> str:
    """What is wrong with the syntax, or nothing."""
    try:
        Path(name).write_text(text, "utf-8")
        compiled(name, text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def execute(name: str, text: str, main: types.ModuleType) -> tuple[int, str | None]:
    """The exit status, and the module of the standard library that it failed for want of."""
    try:
        exec(compiled(name, text), vars(main))
        while pending:
            pending[0].join()
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF, None
        print(stop.code, file=sys.stderr)
        return 1, None
    except BaseException as error:
        assert error.__traceback__
        linecache.clearcache()
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        missing = error.name if isinstance(error, ImportError) else None
        is_ours = isinstance(error, ModuleNotFoundError) and missing in sys.stdlib_module_names
        return 1, missing if is_ours else None
    return 0, None


def run(request: str) -> str:
    job = json.loads(request)
    Path(job["name"]).write_text(job["text"], "utf-8")
    for path in ["/tmp/stdin", *job["files"]]:
        Path(path).write_text(job["stdin"], "utf-8")
    # A copy of the descriptor shares its position, and outlives the program's closing its own.
    opened = os.open("/tmp/stdin", os.O_RDONLY)
    stdin = os.dup2(opened, 100)
    os.close(opened)
    for descriptor, source in {0: stdin, **OUTPUTS}.items():
        os.dup2(source, descriptor)
    streams = [open(at, mode, encoding="utf-8", closefd=False) for at, mode in enumerate("rww")]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams):
        vars(sys).update({name: stream, f"__{name}__": stream})
    os.environ["ONLINE_JUDGE"] = "1"
    sys.argv = [job["name"]]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(job["name"])

    status, lacks = execute(job["name"], job["text"], main)

    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams]:
        with contextlib.suppress(Exception):
            stream.close()
    read = os.lseek(stdin, 0, os.SEEK_CUR) > 0
    restore(main)
    left = [Path(name) for name in job["files"] if os.path.isfile(name)]
    files = [(path.name, path.read_text("utf-8", "replace")) for path in left]
    return json.dumps({"status": status, "read": read, "lacks": lacks, "files": files})


def restore(main: types.ModuleType) -> None:
    # Files that the program left open must close now, and not in the middle of the next case.
    vars(main).clear()
    pending.clear()
    for names, original in MODULES:
        for name in names.keys() - original.keys():
            del names[name]
        names.update(original)
    sys.modules["__main__"] = MAIN
    sys.setrecursionlimit(RECURSION_LIMIT)
    os.environ.clear()
    os.environ.update(ENVIRONMENT)
    gc.enable()
