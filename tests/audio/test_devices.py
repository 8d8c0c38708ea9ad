import numpy as np
import pytest
import sounddevice
import speech_recognition as sr

from voicegame.audio import devices
from voicegame.audio.listen.microphone import Microphone
from voicegame.audio.listen.sources import blocks

DEVICES = [
    {"name": name, "max_input_channels": 2, "max_output_channels": 0, "default_samplerate": 96e3}
    for name in ("Built-in", "USB Headset")
]


@pytest.fixture
def opened(monkeypatch):
    """A sound card that takes one format only, and delivers a second of a 440 Hz tone."""
    opened = {}

    class Stream:
        def __init__(self, **options):
            if (options["samplerate"], options["channels"]) != opened["accepts"]:
                raise sounddevice.PortAudioError("Invalid sample rate")
            self.__dict__.update(options)
            opened["device"] = self.device

        def start(self):
            tone = 8000 * np.sin(2 * np.pi * 440 * np.arange(self.samplerate) / self.samplerate)
            for block in np.split(np.repeat(tone.astype(np.int16), self.channels), 50):
                self.callback(block.tobytes())
            self.callback(b"")

        def close(self):
            pass

    monkeypatch.setattr(sounddevice, "RawInputStream", Stream)
    monkeypatch.setattr(sounddevice, "query_devices", lambda *one: DEVICES[0] if one else DEVICES)
    return opened


@pytest.mark.parametrize("accepts", [(44_100, 2), (48_000, 2), (96_000, 2)])
def test_a_device_that_refuses_16_khz_mono_is_converted(opened, accepts):
    opened["accepts"] = accepts
    with Microphone() as microphone:
        assert isinstance(microphone, sr.AudioSource)
        sound = np.concatenate(list(blocks(microphone)))
    assert len(sound) == 16_000
    assert np.abs(np.fft.rfft(sound)).argmax() == 440


def test_a_microphone_is_chosen_by_part_of_its_name(opened):
    opened["accepts"] = (16_000, 1)
    with Microphone("headset"):
        assert opened["device"] == 1


def test_a_device_that_takes_no_format_is_no_device(opened):
    opened["accepts"] = None
    with pytest.raises(devices.NoDevice), Microphone():
        pass
