"""Telling whether a process that a test's solution started is still there."""

import sys
import time
from pathlib import Path


def is_alive(pid):
    if sys.platform == "win32":
        import ctypes

        kernel, code = ctypes.windll.kernel32, ctypes.c_uint32()
        handle = kernel.OpenProcess(0x400, False, pid)
        return bool(handle and kernel.GetExitCodeProcess(handle, ctypes.byref(code)) and code.value == 259)
    import subprocess

    state = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def recorded_pids(name="pids"):
    return [int(word) for word in Path(name).read_text().split()] if Path(name).exists() else []


def all_gone(pids):
    assert pids
    return eventually(lambda: not any(map(is_alive, pids)), seconds=10)
