"""How long the room was quiet before a voice began."""

import pytest

from voicegame.audio.listen.segment.lulls import Lulls
from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [((3, 2), 2), ((3, 2, 0.1, 0.2), 2), ((3, 2, 1, 0.2), 0.2), ((3,), 0)],
    ids=["after a lull", "after its own soft start", "between sentences", "in the middle of talk"],
)
def test_the_quiet_before_a_voice(seconds, expected):
    """`seconds` are of speech and of quiet in turn."""
    lulls = Lulls()
    for index, stretch in enumerate(seconds):
        for _ in range(round(stretch / FRAME_SECONDS)):
            lulls.add(is_speech=index % 2 == 0)
    lulls.add(is_speech=True)
    assert lulls.latest == pytest.approx(expected, abs=FRAME_SECONDS)
