from voicegame.audio.listen.capture.muting import MUTED_AFTER_SECONDS, MuteDetector

BLOCKS = MUTED_AFTER_SECONDS * 50


def warnings(signals):
    detector = MuteDetector(blocks_a_second=50)
    return [n for n, signal in enumerate(signals, 1) if detector.should_warn(has_signal=signal)]


def test_a_microphone_that_gives_only_zeros_is_reported_once():
    assert warnings([False] * 3 * BLOCKS) == [BLOCKS]


def test_silence_after_any_signal_is_not_muting():
    assert warnings([False, True] + [False] * 3 * BLOCKS) == []


def test_macos_gives_zeros_when_it_refuses_so_three_seconds_are_enough(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    assert warnings([False] * BLOCKS) == [150]
