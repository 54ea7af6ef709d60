"""What the tests need from Windows itself: whether a process lives, and a console's screen."""

import ctypes
import time
from collections.abc import Callable
from ctypes import wintypes

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
kernel32.OpenProcess.restype = kernel32.CreateFileW.restype = wintypes.HANDLE

SYNCHRONIZE = 0x100000
WAIT_TIMEOUT = 0x102
READ_AND_WRITE = 0xC0000000
SHARE_READ_AND_WRITE = 3
OPEN_EXISTING = 3
KEY_EVENT = 1
PATIENCE_SECONDS = 120


def wait_until(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def is_running(pid: int) -> bool:
    process = wintypes.HANDLE(kernel32.OpenProcess(SYNCHRONIZE, False, pid))
    state: int = kernel32.WaitForSingleObject(process, 0)
    kernel32.CloseHandle(process)
    return state == WAIT_TIMEOUT


class KeyRecord(ctypes.Structure):
    _fields_ = [
        ("kind", wintypes.DWORD),
        ("is_down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("character", wintypes.WCHAR),
        ("modifiers", wintypes.DWORD),
    ]


class Window:
    """The console of another process, which this one joins."""

    def __init__(self, pid: int) -> None:
        kernel32.FreeConsole()
        if not wait_until(lambda: kernel32.AttachConsole(pid)):
            raise ctypes.WinError(ctypes.get_last_error())
        self.screen, self.keyboard = self._open("CONOUT$"), self._open("CONIN$")

    @staticmethod
    def _open(name: str) -> wintypes.HANDLE:
        modes = (wintypes.DWORD(READ_AND_WRITE), SHARE_READ_AND_WRITE, None, OPEN_EXISTING, 0, None)
        return wintypes.HANDLE(kernel32.CreateFileW(name, *modes))

    def text(self) -> str:
        cells, count = ctypes.create_unicode_buffer(20_000), ctypes.byref(wintypes.DWORD())
        kernel32.ReadConsoleOutputCharacterW(self.screen, cells, len(cells) - 1, 0, count)
        return " ".join(cells.value.split())

    def type_line(self, line: str) -> None:
        for character in line + "\r":
            record = KeyRecord(KEY_EVENT, True, 1, 13 if character == "\r" else 0, 0, character, 0)
            count = ctypes.byref(wintypes.DWORD())
            kernel32.WriteConsoleInputW(self.keyboard, ctypes.byref(record), 1, count)
