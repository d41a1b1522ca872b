"""Reading another process's CPU time and memory on POSIX systems."""

import sys

from judge.runner.records import Usage

_TICKS_PER_SECOND = 100  # USER_HZ, which Linux fixes for /proc whatever its own clock does


def usage_of(pid: int) -> Usage:
    """All zeros once the process has gone."""
    try:
        return _from_proc(pid) if sys.platform == "linux" else _from_ps(pid)
    except (OSError, ValueError, IndexError):
        return Usage()


def _from_proc(pid: int) -> Usage:
    with open(f"/proc/{pid}/stat", "rb") as file:
        fields = file.read().rpartition(b")")[2].split()
    with open(f"/proc/{pid}/status", "rb") as file:
        status = file.read()
    peak = status.partition(b"VmHWM:")[2] or status.partition(b"VmRSS:")[2] or b"0"
    ticks = int(fields[11]) + int(fields[12])
    return Usage(ticks / _TICKS_PER_SECOND, int(peak.split()[0]) / 1024, fields[0] in b"RD")


def _from_ps(pid: int) -> Usage:
    import subprocess

    listing = subprocess.run(["ps", "-o", "time=,rss=,state=", "-p", str(pid)], capture_output=True)
    clock, resident_kb, state = listing.stdout.split()
    seconds = sum(float(part) * 60**place for place, part in enumerate(reversed(clock.split(b":"))))
    return Usage(seconds, int(resident_kb) / 1024, state.startswith(b"R"))
