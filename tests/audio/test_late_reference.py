"""The listener's loop, when the game is late in passing on what the speaker plays."""

import threading
from unittest.mock import Mock

from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.listener_process import _ListeningLoop
from voicegame.audio.process.wire import Played


def played(number):
    return Played(number * BLOCK, bytes(2 * BLOCK), last=False)


def loop_with_one_block_of_reference():
    loop = _ListeningLoop(Mock(), Mock(backlog=0))
    loop._inbox.put(played(0))
    loop._read_inbox(BLOCK)
    return loop


def test_it_waits_out_a_busy_game_since_the_echo_would_pass_for_a_player():
    loop = loop_with_one_block_of_reference()
    threading.Timer(0.25, loop._inbox.put, [played(1)]).start()
    loop._read_inbox(2 * BLOCK)
    assert loop._echo.lacks_reference(3 * BLOCK)  # it has not given up on the speaker
    assert not loop._echo.lacks_reference(2 * BLOCK)


def test_it_goes_on_when_nothing_more_comes():
    loop = loop_with_one_block_of_reference()
    loop._read_inbox(2 * BLOCK)
    assert not loop._echo.lacks_reference(3 * BLOCK)
