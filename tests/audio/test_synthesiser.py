"""Real pyttsx3: with real espeak, and with stand-ins below its Windows and macOS drivers."""

import subprocess
import sys
import types
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pytest
import pyttsx3.drivers
import soundfile

from tests.support.chat import shared_locales
from voicegame.audio.process.wire import SystemVoice
from voicegame.audio.speak.synthesiser import Synthesiser
from voicegame.audio.speak.voices import voices_for
from voicegame.language.files import Manifest

TONE = np.sin(np.arange(4000) / 5) / 2


def with_espeak(tmp_path, code):
    """In a process of its own, since espeak can be set up only once in each."""
    start = (
        "import sys, pathlib; from voicegame.audio.speak.synthesiser import *\n"
        "s = Synthesiser(pathlib.Path(sys.argv[1]))\n"
        "def seconds(text, voice='gmw/en-us', rate=175):\n"
        "    samples, sample_rate = s.render(text, voice, rate)\n"
        "    return len(samples) / sample_rate\n"
        "def result(*values): print('result', *values)\n"
    )
    command = [sys.executable, "-c", start + code, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
    return [float(value) for value in done.stdout.partition("result")[2].split("\n")[0].split()]


def test_espeak_renders_from_the_first_call_on_and_never_the_previous_text(tmp_path, synthesisers):
    code = (
        "result(seconds('Hive three is green, no luck'), seconds('Hi'), seconds(''), seconds('…'))"
    )
    long, short, empty, dots = with_espeak(tmp_path, code)
    assert long > 2 * short > 0.2
    assert empty == dots == 0


def test_espeak_switches_voices_without_an_empty_result(tmp_path, synthesisers):
    code = "result(min(seconds('Buzz', v) for v in ['gmw/de', 'gmw/en-us'] * 60))"
    assert with_espeak(tmp_path, code)[0] > 0.1


def test_espeak_reaches_450_words_a_minute_and_takes_no_commands_from_text(tmp_path, synthesisers):
    code = "t = 'one two three four five six'\n"
    code += "result(seconds(t), seconds(t, rate=450), seconds('\\x01450S ' + t))"
    normal, fast, with_command = with_espeak(tmp_path, code)
    assert fast < normal / 2
    assert with_command > normal


def test_espeak_never_misses_a_change_of_rate(tmp_path, synthesisers):
    code = "pairs = [(seconds('Hi there'), seconds('Hi there', rate=450)) for _ in range(150)]\n"
    code += "result(min(normal / fast for normal, fast in pairs))"
    assert with_espeak(tmp_path, code)[0] > 1.5


def test_a_bad_voice_is_an_error_and_not_another_voice(tmp_path, synthesisers):
    code = "try: seconds('Hi', 'no/such')\nexcept SynthesisFailed: result(1, seconds('Hi'))"
    failed, afterwards = with_espeak(tmp_path, code)
    assert failed
    assert afterwards > 0


@pytest.fixture
def fake_modules(monkeypatch):
    def install(driver, **modules):
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name.replace("__", "."), module)
        monkeypatch.delitem(sys.modules, f"pyttsx3.drivers.{driver}", raising=False)

    return install


class COMError(Exception):
    pass


def refuse(*_):
    raise COMError("The system cannot find the file specified")


@pytest.fixture
def sapi(fake_modules, monkeypatch):
    """SAPI as reported: saving is synchronous, and no event ever comes."""
    stream = MagicMock()

    def token(name, language):
        attributes = {"Language": language, "Gender": "Female", "Age": "Adult"}
        return types.SimpleNamespace(
            Id=name, GetDescription=lambda: name, GetAttribute=attributes.get
        )

    tokens = [token("David", "409"), token("Zira", "409;809"), token("Hedda", "407")]
    system = types.SimpleNamespace(spoken=[], rates=[], tokens=tokens, default=lambda: tokens[1])

    class SpVoice:
        AudioOutputStream = _voice = None
        Voice = property(
            lambda self: self._voice or system.default(),
            lambda self, voice: setattr(self, "_voice", voice),
        )

        def GetVoices(self):
            return tokens

        def Speak(self, text):
            system.spoken.append(text)
            system.rates.append(self.Rate)
            soundfile.write(stream.Open.call_args.args[0], TONE, 22_050)

    comtypes = MagicMock()
    comtypes.client.CreateObject = lambda name: stream if "FileStream" in name else SpVoice()
    pump = MagicMock(side_effect=[None] * 10 + [AssertionError("the engine hangs")])
    monkeypatch.delattr(pyttsx3.drivers, "sapi5", raising=False)
    fake_modules(
        "sapi5",
        comtypes=comtypes,
        comtypes__client=comtypes.client,
        comtypes__gen=comtypes.gen,
        pythoncom=MagicMock(PumpWaitingMessages=pump),
    )
    return system


def test_windows_speaks_more_than_once_and_names_stay_text(sapi, tmp_path):
    synthesiser = Synthesiser(tmp_path, "sapi5")
    for text in ("One.", '<silence msec="9000"/> wins.', "[[rate 900]] wins."):
        assert len(synthesiser.render(text, "Hedda", 200)[0]) > 3000
    assert len(sapi.spoken) == 3
    assert not set("<>[]") & set("".join(sapi.spoken))


def test_a_windows_voice_with_two_languages_does_not_break_the_listing(sapi, tmp_path):
    voices = Synthesiser(tmp_path, "sapi5").voices()
    assert [voice.id for voice in voices_for(shared_locales()["en"], voices)] == ["Zira", "David"]
    assert [voice.id for voice in voices_for(shared_locales()["de"], voices)] == ["Hedda"]


def test_a_faulty_windows_voice_costs_only_itself_even_as_the_default(sapi, tmp_path):
    sapi.tokens[0].GetAttribute = sapi.default = refuse
    synthesiser = Synthesiser(tmp_path, "sapi5")
    assert {voice.id for voice in synthesiser.voices()} == {"Zira", "Hedda"}
    assert len(synthesiser.render("One.", "Hedda", 200)[0]) > 3000


def test_the_fastest_rate_stays_in_sapis_range(sapi, tmp_path):
    Synthesiser(tmp_path, "sapi5").render("One.", "Zira", 600)
    assert sapi.rates == [10]


@pytest.mark.parametrize(
    ("default", "expected"),
    [
        ("Albert", ["Samantha", "Daniel", "Eddy", "Fred"]),
        ("Daniel", ["Daniel", "Samantha", "Eddy", "Fred"]),
    ],
)
def test_macos_gives_its_default_then_its_best_and_no_joke(
    fake_modules, monkeypatch, tmp_path, default, expected
):
    old = "com.apple.speech.synthesis.voice."
    ids = {name: old + name for name in ("Albert", "BadNews", "Bahh")}
    ids |= {"Daniel": "com.apple.voice.compact.en-GB.Daniel", "Eddy": "com.apple.eloquence.Eddy"}
    ids |= {"Fred": old + "Fred", "Samantha": "com.apple.voice.compact.en-US.Samantha"}
    attributes = {
        voice: {
            "VoiceIdentifier": voice,
            "VoiceName": name,
            "VoiceLocaleIdentifier": "en_GB" if "en-GB" in voice else "en_US",
        }
        for name, voice in ids.items()
    }

    class NSObject:
        alloc = classmethod(lambda cls: cls())

    class NSSpeechSynthesizer(NSObject):
        availableVoices, attributesForVoice_ = attributes.keys, attributes.get
        defaultVoice = staticmethod(lambda: ids[default])
        voice = setDelegate_ = setRate_ = lambda *_: None

        def initWithVoice_(self, _):
            return self

    helper = MagicMock(PyObjCAppHelperRunLoopStopper=object)
    fake_modules(
        "nsss",
        objc=MagicMock(python_method=lambda method: method, super=super),
        AppKit=MagicMock(NSSpeechSynthesizer=NSSpeechSynthesizer),
        Foundation=MagicMock(NSObject=NSObject),
        PyObjCTools=MagicMock(),
        PyObjCTools__AppHelper=helper,
    )
    voices = voices_for(shared_locales()["en"], Synthesiser(tmp_path, "nsss").voices())
    assert [voice.name for voice in voices] == expected


def test_macos_writes_aiff_whatever_the_name_and_an_empty_file_is_retried(fake_modules, tmp_path):
    attempts = []

    class Driver:
        def __init__(self, proxy):
            self.startLoop = lambda: proxy.setBusy(False)
            self.setProperty = self.stop = self.endLoop = self.destroy = lambda *_: None

        def save_to_file(self, text, path):
            Path(path).touch()
            if attempts:
                soundfile.write(path, TONE, 22_050, format="AIFF", endian="BIG")
            attempts.append(text)

    fake_modules("none", pyttsx3__drivers__nsss=types.SimpleNamespace(buildDriver=Driver))
    samples, rate = Synthesiser(tmp_path, "nsss").render("Hello.", "Anna", 200)
    assert (rate, len(attempts)) == (22_050, 2)
    assert np.abs(samples).max() == pytest.approx(0.5, abs=0.01)


def test_voices_match_on_the_whole_primary_subtag():
    korean = types.SimpleNamespace(tag="ko", manifest=Manifest("한국어"))
    voices = [SystemVoice("konkani", "", "kok"), SystemVoice("yuna", "", "ko_KR")]
    assert [voice.id for voice in voices_for(korean, voices)] == ["yuna"]
