import random

from judge.practice.clock import Clock, default_minutes


def test_a_pause_costs_nothing():
    clock = Clock(600, since=1000).stopped(1100)
    assert clock.remaining(9999) == 500
    assert clock.running(9999).remaining(10049) == 450


def test_past_the_deadline_time_counts_as_overtime():
    clock = Clock(600, since=1000)
    assert (clock.remaining(1700), clock.overtime(1700), clock.overtime(1600)) == (0, 100, 0)


def test_banked_time_survives_a_clock_set_back_and_then_ticks_on():
    clock = Clock(600, since=5000).banked(5100)
    assert clock.elapsed(1000) == 100
    assert clock.banked(1000).elapsed(1030) == 130


def test_no_order_of_events_gives_time_back():
    rng = random.Random(5)
    clock, reading = Clock(600, since=0), 0
    for _ in range(500):
        now = rng.uniform(-50, 50)
        clock = rng.choice([clock.stopped, clock.running, clock.banked])(now)
        assert clock.elapsed(now) >= reading
        assert 0 <= clock.remaining(now) <= 600
        reading = clock.elapsed(now)


def test_minutes_follow_the_level():
    assert [default_minutes(level) for level in (None, 0, 1, 2, 3, 4, 99)] == [30, 10, 20, 40, 60, 90, 90]
