"""Real pyttsx3: with real espeak, and with stand-ins below its Windows and macOS drivers."""

import subprocess
import sys
import types
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pytest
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


@pytest.fixture
def sapi(fake_modules):
    """SAPI as reported: saving is synchronous, and no event ever comes."""
    spoken, stream = [], MagicMock()

    def token(name, language):
        attributes = {"Language": language, "Gender": "Female", "Age": "Adult"}
        return types.SimpleNamespace(
            Id=name, GetDescription=lambda: name, GetAttribute=attributes.get
        )

    def speak(text):
        spoken.append(text)
        soundfile.write(stream.Open.call_args.args[0], TONE, 22_050)

    def create(name):
        if "FileStream" in name:
            return stream
        tokens = [token("Zira", "409;809"), token("Hedda", "407")]
        return MagicMock(Voice=tokens[0], GetVoices=lambda: tokens, Speak=speak)

    comtypes = MagicMock()
    comtypes.client.CreateObject = create
    pump = MagicMock(side_effect=[None] * 10 + [AssertionError("the engine hangs")])
    fake_modules(
        "sapi5",
        comtypes=comtypes,
        comtypes__client=comtypes.client,
        comtypes__gen=comtypes.gen,
        pythoncom=MagicMock(PumpWaitingMessages=pump),
    )
    return spoken


def test_windows_speaks_more_than_once_and_names_stay_text(sapi, tmp_path):
    synthesiser = Synthesiser(tmp_path, "sapi5")
    for text in ("One.", '<silence msec="9000"/> wins.', "[[rate 900]] wins."):
        assert len(synthesiser.render(text, "Hedda", 200)[0]) > 3000
    assert len(sapi) == 3
    assert not set("<>[]") & set("".join(sapi))


def test_a_windows_voice_with_two_languages_does_not_break_the_listing(sapi, tmp_path):
    voices = Synthesiser(tmp_path, "sapi5").voices()
    assert [voice.id for voice in voices_for(shared_locales()["en"], voices)] == ["Zira"]
    assert [voice.id for voice in voices_for(shared_locales()["de"], voices)] == ["Hedda"]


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
