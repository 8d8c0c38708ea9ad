"""The whole program in the virtual room: delays, idle cost, talking over it, failing devices."""

import json
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
import psutil
import soundfile

from benchmarks.listening.corpus import VOICES
from benchmarks.listening.voices import say, speech_in
from benchmarks.measures import run_measures
from tests.support.mirror import Mirror
from tests.support.program import Running
from tests.support.room import AUDIBLE, RATE, Room, wait_for
from tests.support.screen import OnTerminal
from tests.support.speech_models import SECOND, VOICE, models_folder, second_folder, voice_folder

BEE_ALERT = ("play", "bee-alert", "--players", "Ana,Ben", "--rule", "history=open", "--seed", "1")
ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", "1")
SILENCE_TAKES = 0.1  # from the caption to a silent speaker: the bound that key_to_silence checks
LOADING_TAKES = 20  # seconds, for all of the models on a slow machine
NUMBERS = ("one", "two", "three", "four", "five", "six")


@contextmanager
def quiet_room(**settings: object) -> Iterator[Room]:
    """Effects are off, so that the first sound is the first word."""
    with Room() as room, Mirror() as mirror, tempfile.TemporaryDirectory() as home:
        stored = {"format": 1, "output": "speech", "effects": 0} | settings
        Path(home, "settings.json").write_text(json.dumps(stored))
        Path(home, "models").mkdir()
        for model in (second_folder() / SECOND, voice_folder() / VOICE):
            Path(home, "models", model.name).symlink_to(model)
        room.variables |= {
            "VOICEGAME_HOME": home,
            "VOICEGAME_MODELS": str(models_folder()),
            "VOICEGAME_MODEL_MIRROR": mirror.address,
        }
        yield room


def speak(room: Room, voice: str, words: str) -> float:
    """Start speaking, and return when the words will end. The room's delay counts against us."""
    sound = say(voice, words)
    soundfile.write(room.folder / "words.wav", sound / abs(sound).max() * 0.7, RATE)
    room.start_playing(room.folder / "words.wav")
    return time.monotonic() + speech_in(sound).stop / RATE


def settle(room: Room) -> None:
    room.wait_for_speech(time.monotonic() - 0.05)
    room.wait_for_quiet()


def launch_to_first_word() -> str:
    delays = []
    with quiet_room() as room:
        for _ in range(9):
            began = time.monotonic()
            with Running(variables=room.variables):
                delays.append(room.wait_for_speech(began) - began)
            room.wait_for_quiet(1)
    return f"{median(delays):.2f} s, median of {len(delays)}"


def move_to_first_word() -> str:
    return _moves(with_noise=False)


def move_to_first_word_in_noise() -> str:
    return _moves(with_noise=True)


def move_to_first_word_with_whisper_alone() -> str:
    return _moves(with_noise=False, with_vosk=False)


def move_to_first_natural_word() -> str:
    return _moves(with_noise=False, natural_voice=True)


def _start_noise(room: Room) -> None:
    """A steady hum like a fan's, about 15 dB below the speech."""
    white = np.random.default_rng(0).normal(size=240 * RATE)
    hum = np.convolve(white, np.hanning(12), "same")
    soundfile.write(room.folder / "noise.wav", hum / hum.std() * 0.02, RATE)
    room.start_playing(room.folder / "noise.wav")


def _moves(*, with_noise: bool, natural_voice: bool = False, with_vosk: bool = True) -> str:
    delays = []
    models = {} if with_vosk else {"VOICEGAME_MODELS": ""}
    # With bee cards only and three hives in use, there is always a hive to lift.
    arguments = (*BEE_ALERT, "--rule", "cards=36,0,0")
    with (
        quiet_room(detail="brief", natural_voice=natural_voice) as room,
        Running(*arguments, variables=room.variables | models) as game,
    ):
        time.sleep(LOADING_TAKES)
        game.type("everyone is ready")
        game.expect("hives are down")
        if with_noise:
            _start_noise(room)
        forms = cycle(("lift hive {}", "hive {}", "{}", "number {}"))
        for number, voice in islice(
            zip(cycle(NUMBERS[:3]), cycle(VOICES["report"] * 2 + ("rms",))), 20
        ):
            settle(room)
            seen = len(game.lines)
            ended = speak(room, voice, next(forms).format(number))
            time.sleep(ended + 1.5 - time.monotonic())
            if any(line.startswith(f"Hive {number}:") for line in game.lines[seen:]):
                delays.append(room.wait_for_speech(ended) - ended)
            game.type("score")
    return f"{median(delays):.2f} s, median of {len(delays)}"


def key_to_silence() -> str:
    delays = []
    with quiet_room() as room, OnTerminal(*ZOMBEE, variables=room.variables) as terminal:
        terminal.expect_prompt("roll?")
        for step in range(15):
            terminal.press("help\r")
            time.sleep(1 + step / 17)
            wait_for(lambda: time.monotonic() - room.last_sound < 0.012, "a word")
            pressed = time.monotonic()
            terminal.press("x")
            room.wait_for_quiet(0.5)
            delays.append(room.last_sound - pressed)
            terminal.press("\x7f")
            terminal.expect_prompt("roll?")
    return f"{median(delays):.3f} s median and {max(delays):.3f} s at most, of {len(delays)}"


def idle_cost() -> str:
    with quiet_room() as room, Running(*ZOMBEE, variables=room.variables) as game:
        for words in ("roll", "what is the score", "pause"):
            settle(room)
            time.sleep(speak(room, "rms", words) - time.monotonic())
        time.sleep(4)
        family = [psutil.Process(game.process.pid), game.child("speaker"), game.child("listener")]

        def seconds_used() -> float:
            return sum(sum(process.cpu_times()[:2]) for process in family)

        before = seconds_used()
        time.sleep(20)
        share = (seconds_used() - before) / 20
        sizes = [process.memory_info().rss / 10**6 for process in family]
    return (
        f"{share:.1%} of a core; {sum(sizes):.0f} MB resident, {sizes[-1]:.0f} of it the listener"
    )


def own_voice() -> str:
    """Lines that are full of commands, with the speaker leaking at -10 dB."""
    scripts = {
        BEE_ALERT: ["hive 3", "repeat", "hive 5", "help", "hive 1", "faster", "slower", "ready"],
        ZOMBEE: ["roll", "help", "stay", "any flower", "score", "louder", "quieter", "any flower"],
    }
    lines = triggered = 0
    for arguments, script in scripts.items():
        with quiet_room(rate=200) as room:
            room.leak()
            with Running(*arguments, variables=room.variables) as game:
                for text in cycle(script):
                    settle(room)
                    if len(game.lines) >= 100:
                        break
                    game.type(text)
                lines += len(game.lines)
                triggered += sum(line.startswith("Heard:") for line in game.lines)
    return f"{triggered} in {lines} narrated lines"


def interruptions() -> str:
    delays = []
    with quiet_room() as room:
        room.leak()
        with Running(*BEE_ALERT, variables=room.variables) as game:
            settle(room)
            pairs = zip(cycle(VOICES["report"]), cycle(("stop", "hive two")))
            for step, (voice, words) in enumerate(islice(pairs, 30)):
                game.type("help")
                time.sleep(1.5 + step % 5 * 0.43)
                seen = len(game.lines)
                ended = speak(room, voice, words)
                heard = wait_for_line(game, seen, f"Heard: {words}", ended + 1.5)
                delays.append(fell_silent(room, heard) - ended if heard else float("inf"))
                game.type("quiet")
                room.wait_for_quiet(0.6)
                game.type("no")
                game.type("quiet")
    in_time = sum(delay < 0.5 for delay in delays)
    understood = sum(delay < float("inf") for delay in delays)
    return f"{in_time} of {len(delays)} within 0.5 s; {understood} understood"


def fell_silent(room: Room, heard: float) -> float:
    """When the narration last sounded. After the caption, a reply cannot be told from it."""
    last = next(at for at, sound in room.chunks[::-1] if at <= heard and abs(sound).max() > AUDIBLE)
    return last if heard - last > SILENCE_TAKES else heard + SILENCE_TAKES


def wait_for_line(game: Running, seen: int, start: str, deadline: float) -> float | None:
    while time.monotonic() < deadline:
        if any(line.startswith(start) for line in game.lines[seen:]):
            return time.monotonic()
        time.sleep(0.003)
    return None


def failures() -> str:
    faults: dict[str, Callable[[Room, Running], object]] = {
        "microphone unplugged": lambda room, _: room.unplug_microphone(),
        "microphone delivers nothing": lambda room, _: room.pactl("suspend-sink", "air", "1"),
        "sound server stopped": lambda room, _: room.stop(),
        "recogniser killed": lambda _, game: game.child("listener").kill(),
        "recogniser frozen": lambda _, game: os.kill(game.child("listener").pid, signal.SIGSTOP),
        "synthesiser frozen": lambda _, game: os.kill(game.child("speaker").pid, signal.SIGSTOP),
    }
    results = []
    for name, bring_about in faults.items():
        with quiet_room(rate=450) as room, Running(*ZOMBEE, variables=room.variables) as game:
            settle(room)
            seen, began = len(game.lines), time.monotonic()
            bring_about(room, game)
            noticed = wait_for_line(game, seen, "", began + 10)
            results.append(f"{name} {noticed - began:.1f} s" if noticed else f"{name} unnoticed")
    return "; ".join(results)


if __name__ == "__main__":
    run_measures(
        launch_to_first_word,
        move_to_first_word,
        move_to_first_word_in_noise,
        move_to_first_word_with_whisper_alone,
        move_to_first_natural_word,
        key_to_silence,
        idle_cost,
        own_voice,
        interruptions,
        failures,
    )
