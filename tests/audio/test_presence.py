"""Noticing that the game has been suspended, and what becomes of words that reach it late."""

import time
from itertools import count

from voicegame.audio.listen.capture.presence import GameWatch, Presence
from voicegame.audio.process.wire import Perishable, Woken
from voicegame.session.device import Device


def test_a_silent_game_has_stopped_and_is_listened_for_again_soon_after_it_returns():
    watch, clock, seen = GameWatch(0), count(0, 0.02), []
    for steps, is_running in ((100, True), (100, False), (5, True), (50, True)):
        for _ in range(steps):
            if is_running:
                watch.packet_came()
            watch.look(next(clock))
        seen.append(watch.presence)
    assert seen == [Presence.RUNNING, Presence.STOPPED, Presence.RETURNING, Presence.RUNNING]


def test_a_stall_of_the_listener_is_not_blamed_on_the_game():
    watch = GameWatch(0)
    watch.look(5)
    assert watch.presence is Presence.RUNNING


def test_old_words_are_dropped_and_fresh_ones_delivered():
    device, delivered = Device(tell=print, changed=print), []
    device.kind, device.on_packet = "microphone", delivered.append
    device._receive(None, Perishable(Woken(), time.monotonic() - 60))
    assert delivered == []
    device._receive(None, Perishable(Woken(), time.monotonic()))
    assert delivered == [Woken()]
