"""Runs a program once for each line of input. orders.rs and record.rs give the forms."""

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
    from collections.abc import Iterable, Iterator
    from typing import Any

ROUNDS, PRODUCT, EVERY_ROUND = 1, 2, 0x7FFFFFFF
AT_STEP, AT_ROUND, AT_TEST = 1, 2, 3
NAME = "<program>"
real_open, real_product = builtins.open, itertools.product


class OutOfFuel(BaseException):
    pass


class Gate:
    def __init__(self, step: int, taken: int, is_stop: bool) -> None:
        self.step, self.taken, self.is_stop, self.round = step, taken, is_stop, 0


OPEN = Gate(0, EVERY_ROUND, False)


class Run:
    def __init__(self, orders: str) -> None:
        numbers = [int(word) for word in orders.split()]
        self.choosing, self.first, self.stride, self.last = numbers[:4]
        self.stop, self.place, self.count, self.fuel, self.watched, self.later = numbers[4:10]
        gates, steps, lists = numbers[10], numbers[11], numbers[13:]
        self.gates, self.steps = lists[:gates], lists[gates : gates + steps]
        switches = lists[gates + steps :]
        self.switches = dict(zip(switches[::2], switches[1::2]))
        self.step = self.steps_taken = self.entries = self.tests = self.went_on = 0
        self.is_watching, self.ending = self.watched >= 0, False
        self.events: dict[tuple[int, str], str] = {}

    def note(self, place: int, sign: str, value: str) -> None:
        self.events.pop((place, sign), None)
        self.events[place, sign] = value

    def forget(self) -> None:
        if self.is_watching:
            self.events.clear()

    def back(self) -> None:
        self.is_watching = False

    def enter(self, place: int) -> Gate:
        if place not in self.gates:
            return Gate(0, 0, True) if self.stop == AT_ROUND and self.place == place else OPEN
        self.entries += 1
        is_later = self.step >= len(self.steps)
        if self.stop < AT_ROUND and self.choosing != ROUNDS:
            self.went_on |= is_later
            self.is_watching &= self.step < self.watched
        return Gate(self.step, self.later if is_later else self.steps[self.step], False)

    def skips(self, gate: Gate) -> bool:
        if gate is OPEN:
            return False
        gate.round += 1
        if gate.taken != EVERY_ROUND and not gate.taken >> max(gate.round - 1, 0) & 1:
            return True
        self.step = gate.step + 1
        self.steps_taken = max(self.steps_taken, self.step)
        self.forget()
        return False

    def rounds(self, gate: Gate, items: Any, starts_late: bool = False) -> Iterator[Any]:
        is_steered = gate is not OPEN and not gate.is_stop
        if is_steered and self.choosing == ROUNDS:
            part = (self.first, self.last + 1, self.stride)
            is_list = isinstance(items, (range, list))
            yield from items[slice(*part)] if is_list else itertools.islice(items, *part)
            return
        if is_steered and starts_late and isinstance(items, range):
            gate.round = items.start
        for item in items:
            self.fuel -= 1
            if self.fuel < 0:
                raise OutOfFuel
            if gate.is_stop:
                if gate.round >= self.count:
                    self.is_watching, self.went_on = False, 1
                    return
                gate.round += 1
                self.forget()
            if not (is_steered and self.skips(gate)):
                yield item

    def test(self, place: int, holds: object) -> object:
        self.fuel -= 1
        if self.fuel < 0:
            raise OutOfFuel
        if place == self.place and self.stop in (AT_STEP, AT_TEST):
            self.ending = self.ending if self.tests else not holds
            self.tests += 1
            if self.step >= self.count if self.stop == AT_STEP else self.tests == self.count + 1:
                self.is_watching, self.went_on = False, 1
                return self.ending
            if self.stop == AT_TEST:
                self.forget()
        if self.is_watching:
            sign = "+" if holds else "-"
            self.note(place, sign, sign)
        return holds

    def see(self, place: int, value: object) -> None:
        if self.is_watching:
            shown = repr(value) if isinstance(value, (int, str, tuple, list)) else ""
            self.note(place, "", shown if len(shown) <= 32 and "<" not in shown else "")

    def product(self, *lists: Iterable[Any], repeat: int = 1) -> Iterator[tuple[Any, ...]]:
        if self.choosing != PRODUCT or len(lists) * repeat != len(self.steps):
            return real_product(*lists, repeat=repeat)
        self.entries += 1
        pools = zip([list(items) for items in lists] * repeat, self.steps)
        kept = [[item for at, item in enumerate(pool) if taken >> at & 1] for pool, taken in pools]
        return real_product(*kept)


def execute(run: Run, code: types.CodeType, given: bytes) -> None:
    def opened(path: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        is_served = path == 0 or "yut-input-" in str(path) and os.path.exists(path)
        if is_served and "r" in mode:
            return io.BytesIO(given) if "b" in mode else io.StringIO(given.decode())
        return real_open(path, mode, *more, **named)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=__file__, open=opened, yut_number=run.switches.get)
    for name in ["enter", "skips", "rounds", "test", "see", "back"]:
        vars(main)[f"yut_{name}"] = getattr(run, name)
    vars(itertools).update(product=run.product)
    sys.stdin = io.TextIOWrapper(io.BytesIO(given))
    exec(code, vars(main))


def each_request() -> Iterator[str]:
    """All of the input, or batch after batch as resident.rs sends them."""
    given, streams = sys.stdin.buffer, [sys.stdout, sys.stderr]
    if "YUT_STAYS" not in os.environ:
        yield from given.read().decode().split("\n")[:-1]
    while header := given.read(8):
        yield from given.read(int.from_bytes(header[4:], "big")).decode().split("\n")[:-1]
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
        status = 2 if run.fuel < 0 else status
        counts = [status, run.entries, run.steps_taken, run.went_on, run.fuel, line]
        fields = ["@yut", " ".join(map(str, counts)), output, error[:200], *events]
        flat = [field.replace("\t", " ").replace("\n", "\\n") for field in fields]
        print("\t".join(flat).replace("\r", ""), file=records, flush=True)
    sys.stdout, sys.modules["__main__"] = records, own
    vars(itertools).update(product=real_product)
    vars(sys).update(setrecursionlimit=limit)
