import ctypes
import threading
import time

import numpy as np
import pytest
import sounddevice
import speech_recognition as sr

from voicegame.audio import devices
from voicegame.audio.listen.capture.microphone import Microphone
from voicegame.audio.listen.capture.sources import blocks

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


def test_a_stall_of_the_whole_process_is_no_lost_microphone(opened):
    """A C function that keeps the interpreter's lock stands in for the loading of a model."""
    opened["accepts"] = (16_000, 1)
    with Microphone() as microphone:
        list(blocks(microphone))

        def stall_and_then_deliver():
            ctypes.PyDLL(None).sleep(2)
            time.sleep(0.05)  # the reader wakes first
            microphone._input.callback(b"late")

        threading.Timer(0.05, stall_and_then_deliver).start()
        assert microphone.read(1) == b"late"


def test_a_microphone_is_chosen_by_part_of_its_name(opened):
    opened["accepts"] = (16_000, 1)
    with Microphone("headset"):
        assert opened["device"] == 1


def test_a_device_that_takes_no_format_is_no_device(opened):
    opened["accepts"] = None
    with pytest.raises(devices.NoDevice), Microphone():
        pass


MAPPER = "Microsoft Sound Mapper - Output"
HEADSET = "Headphones (Jabra Evolve2 65 Stereo Hands-Free)"
PLAYBACK = devices.Wish("output", [(48_000, 2)], latency=0.04)


@pytest.fixture
def windows(monkeypatch):
    """PortAudio's listing on Windows, where MME cuts names short."""
    listed = [(0, MAPPER), (0, "Speakers (Realtek)"), (0, HEADSET[:31])]
    listed += [(api, name) for api in (1, 2) for name in ("Speakers (Realtek)", HEADSET)]
    listed += [(3, "Speakers 1 (Realtek HD Audio output)")]
    common = {"max_input_channels": 0, "max_output_channels": 2, "default_samplerate": 44_100}
    infos = [
        common | {"hostapi": api, "name": name, "default_low_output_latency": 0.09}
        for api, name in listed
    ]
    apis = [{"name": name} for name in ("MME", "DirectSound", "WASAPI", "WDM-KS")]
    monkeypatch.setattr(sounddevice, "query_hostapis", lambda: apis)
    monkeypatch.setattr(sounddevice, "query_devices", lambda *one: infos[one[0]] if one else infos)


def test_windows_lists_each_device_once_by_its_whole_name(windows):
    assert devices.device_names("output") == (MAPPER, "Speakers (Realtek)", HEADSET)


@pytest.mark.parametrize(
    ("saved", "index"), [("", 0), (HEADSET, 2), (HEADSET[:31], 2), ("Realtek HD Audio output", 0)]
)
def test_windows_opens_only_mme_with_its_own_latency_and_the_mapper_by_default(
    windows, saved, index
):
    options, is_stand_in = devices.open_stream(saved, PLAYBACK, dict)
    assert (options["device"], options["latency"], is_stand_in) == (index, 0.09, False)


def test_the_default_stands_in_for_a_device_that_will_not_open(windows):
    def make(device, **_):
        if device == 2:
            raise sounddevice.PortAudioError("Device unavailable")
        return device

    assert devices.open_stream("Jabra", PLAYBACK, make) == (0, True)
