"""A clock that needs no process: the time spent so far, and when it last started."""

from typing import NamedTuple

_MINUTES_BY_LEVEL = (10, 20, 40, 60, 90)
_MINUTES_WITHOUT_LEVEL = 30


def default_minutes(level: int | None) -> int:
    if level is None:
        return _MINUTES_WITHOUT_LEVEL
    return _MINUTES_BY_LEVEL[min(level, len(_MINUTES_BY_LEVEL) - 1)]


class Clock(NamedTuple):
    allowed_s: float
    spent_s: float = 0.0
    since: float | None = None  # None while it stands still

    def elapsed(self, now: float) -> float:
        return self.spent_s + (0.0 if self.since is None else max(0.0, now - self.since))

    def remaining(self, now: float) -> float:
        return max(0.0, self.allowed_s - self.elapsed(now))

    def overtime(self, now: float) -> float:
        return max(0.0, self.elapsed(now) - self.allowed_s)

    def stopped(self, now: float) -> "Clock":
        return Clock(self.allowed_s, self.elapsed(now))

    def running(self, now: float) -> "Clock":
        return Clock(self.allowed_s, self.elapsed(now), now)

    def banked(self, now: float) -> "Clock":
        """The same reading, which setting the computer's clock back can no longer undo."""
        return self if self.since is None else self.running(now)
