"""Runs a program once for each line of input. driver.rs and orders.rs say what a line holds."""

from __future__ import annotations

import builtins
import io
import itertools
import json
import os
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

BY_VALUE, ONLY_ROUND, PRODUCT = 1, 2, 3
AT_STEP, AT_ROUND, AT_TEST = 1, 2, 3
NAME = "<program>"
real_open, real_product = builtins.open, itertools.product


class OutOfFuel(BaseException):
    pass


class Run:
    def __init__(self, orders: str) -> None:
        numbers = [int(word) for word in orders.split()]
        self.choosing, self.round, self.stop, self.place, self.count = numbers[:5]
        self.fuel, self.watches, _, _, gates, _ = numbers[5:11]
        self.gates, self.steps = numbers[11 : 11 + gates], numbers[11 + gates :]
        self.step = self.entries = self.tests = self.last = 0
        self.is_frozen = self.has_forked = self.ending = False
        self.events: dict[tuple[int, str], str] = {}
        self.frames: dict[object, list[int]] = {}
        self.earlier: list[str] = []
        self.held: dict[int, str] = {}

    def note(self, place: int, sign: str, value: str) -> None:
        if not self.is_frozen:
            self.events.pop((place, sign), None)
            self.events[place, sign] = value

    def forget(self) -> None:
        """Only the last step is told, unless several alternatives are taken."""
        if not self.is_frozen and not self.has_forked:
            self.events.clear()

    def freeze(self) -> None:
        self.is_frozen = not self.has_forked

    def enter(self) -> tuple[int, int]:
        step, taken = self.step, 0
        if step < len(self.steps):
            taken = self.steps[step]
        elif self.stop < AT_ROUND:
            self.freeze()
        self.has_forked |= taken & (taken - 1) != 0
        self.entries += 1
        self.step += 1
        return step, taken

    def take(self, step: int) -> None:
        self.step = step + 1
        self.forget()

    def track(self, step: int, wanted: int, keys: list[str]) -> int:
        """Whichever value is new belongs to the item that was last taken."""
        for key in keys:
            if keys.count(key) > self.earlier.count(key):
                self.held[self.last] = key
        if step == 0:
            self.held = dict.fromkeys(range(32), keys[0])
        self.earlier, self.last = keys, wanted.bit_length() - 1
        held = self.held.get(self.last)
        return 1 << keys.index(held) if held in keys else 0

    def loop(self, place: int, items: Any, keys: Callable[[], Any] | None = None) -> Iterator[Any]:
        is_steered, step, taken = place in self.gates, 0, 0
        if is_steered:
            step, taken = self.enter()
            if self.choosing == ONLY_ROUND:
                is_list = isinstance(items, (range, list))
                first, last = self.round, self.round + 1
                yield from items[first:last] if is_list else itertools.islice(items, first, last)
                return
            if self.choosing == BY_VALUE:
                items = list(items)
                taken = self.track(step, taken, [repr(key) for key in (keys() if keys else items)])
        is_stop = self.stop == AT_ROUND and self.place == place
        for index, item in enumerate(items):
            self.fuel -= 1
            if self.fuel < 0:
                raise OutOfFuel
            if is_stop:
                if index >= self.count:
                    self.freeze()
                    return
                self.forget()
            if is_steered:
                if not taken >> index & 1:
                    continue
                self.take(step)
            yield item

    def takes(self, place: int, index: int) -> bool:
        if place not in self.gates:
            return True
        frame = sys._getframe(1)
        if frame not in self.frames or index <= self.frames[frame][2]:
            self.frames[frame] = [*self.enter(), index]
        step, taken, _ = self.frames[frame]
        self.frames[frame][2] = index
        if taken >> index & 1:
            self.take(step)
        return bool(taken >> index & 1)

    def test(self, place: int, holds: object) -> object:
        self.fuel -= 1
        if self.fuel < 0:
            raise OutOfFuel
        if place == self.place and self.stop in (AT_STEP, AT_TEST):
            self.ending = self.ending if self.tests else not holds
            self.tests += 1
            if self.step >= self.count if self.stop == AT_STEP else self.tests == self.count + 1:
                self.freeze()
                return self.ending
            if self.stop == AT_TEST:
                self.forget()
        if self.watches:
            sign = "+" if holds else "-"
            self.note(place, sign, sign)
        return holds

    def see(self, place: int, value: object) -> None:
        if self.watches and isinstance(value, (int, str, tuple, list)):
            shown = repr(value)
            if len(shown) <= 32 and "<" not in shown:
                self.note(place, "", shown)

    def product(self, *lists: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
        if self.choosing != PRODUCT or len(lists) * repeat != len(self.steps):
            return real_product(*lists, repeat=repeat)
        self.entries += 1
        pools = zip([list(items) for items in lists] * repeat, self.steps)
        return real_product(*[pool[taken.bit_length() - 1 :][:1] for pool, taken in pools])


def execute(run: Run, code: types.CodeType, given: bytes) -> None:
    def opened(path: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        is_served = path == 0 or "yut-input-" in str(path) and os.path.exists(path)
        if is_served and "r" in mode:
            return io.BytesIO(given) if "b" in mode else io.StringIO(given.decode())
        return real_open(path, mode, *more, **named)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=__file__, open=opened, yut_loop=run.loop, yut_takes=run.takes)
    vars(main).update(yut_test=run.test, yut_see=run.see)
    vars(itertools).update(product=run.product)
    sys.stdin = io.TextIOWrapper(io.BytesIO(given))
    exec(code, vars(main))


def each_request() -> Iterator[str]:
    """All of the input, or batch after batch as resident.rs sends them."""
    given, streams = sys.stdin.buffer, [sys.stdout, sys.stderr]
    if "YUT_STAYS" not in os.environ:
        yield from given.read().decode().splitlines()
    while header := given.read(8):
        yield from given.read(int.from_bytes(header[4:], "big")).decode().splitlines()
        for stream in streams:
            print("0\0end\0", end="", file=stream, flush=True)


def serve(text: str) -> None:
    records, own = sys.stdout, sys.modules["__main__"]
    limit = sys.setrecursionlimit
    # A program's own limit would leave the driver no room, or let a runaway recursion kill it.
    vars(sys).update(setrecursionlimit=lambda depth: None)
    limit(2500)
    if "threading" in text:
        import threading

        for name, act in [("start", lambda thread: thread.run()), ("join", lambda *_: None)]:
            setattr(threading.Thread, name, act)
    code, compiled_for = None, None
    for request in each_request():
        orders, given, *edit = request.split("\t")
        run, printed = Run(orders), io.BytesIO()
        status, line, error = 0, 0, ""
        stdout = sys.stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
        try:
            if code is None or edit != compiled_for:
                lines, code, compiled_for = text.split("\n"), None, edit
                for first, count, new in map(json.loads, edit):
                    lines[first : first + count] = new
                code = compile("\n".join(lines), NAME, "exec", dont_inherit=True)
            execute(run, code, given.replace("/", "\n").encode())
        except SystemExit as stop:
            status = 1 if stop.code else 0
        except KeyboardInterrupt:
            raise
        except BaseException as crash:
            status, error, frame = 1, f"{type(crash).__name__}: {crash}", crash.__traceback__
            while frame:
                line = frame.tb_lineno if frame.tb_frame.f_code.co_filename == NAME else line
                frame = frame.tb_next
        output = "" if stdout.closed else printed.getvalue()[-200:].decode(errors="replace")
        events = [f"{place}={value}" for (place, _), value in run.events.items()]
        fields = ["@yut", 2 if run.fuel < 0 else status, run.entries, output, line, error[:200]]
        flat = [str(field).replace("\t", " ").replace("\n", "\\n") for field in fields + events]
        print("\t".join(flat).replace("\r", ""), file=records, flush=True)
    sys.stdout, sys.modules["__main__"] = records, own
    vars(itertools).update(product=real_product)
    vars(sys).update(setrecursionlimit=limit)
