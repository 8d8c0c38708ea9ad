"""The recordings to listen to, in two parts that share no voice, no take and no line of talk."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import md5
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from benchmarks.listening.voices import Sound, load, say, speech_in
from voicegame.audio.listen.sources import Samples, clipped
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.cli.hear import ANSWERS_TO_NO_QUESTION
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import typical_turn

VOICES = {"tune": ("slt", "kal16", "john"), "report": ("rms", "ljspeech", "cori")}
MOVES_A_VOICE = 60  # in each game
LEAD_SECONDS, TAIL_SECONDS = 1.0, 2.0
NOISE_DB = 10
ROOM_HISS = 10 ** (-66 / 20)
SPEECH_LEVEL = 10 ** (-26 / 20)


@dataclass(frozen=True)
class Clip:
    group: str
    game: str
    label: str
    expected: str | None  # the command; None for what must not become one
    speech: Sound
    noise: Sound | None = None

    @property
    def speech_ends(self) -> float:
        return LEAD_SECONDS + speech_in(self.speech).stop / SAMPLE_RATE

    def sound(self) -> Samples:
        """The speech in its room. No real microphone is perfectly silent."""
        speech = self.speech * SPEECH_LEVEL / _level(self.speech[speech_in(self.speech)])
        mix = np.pad(speech, (int(LEAD_SECONDS * SAMPLE_RATE), int(TAIL_SECONDS * SAMPLE_RATE)))
        chance = np.random.default_rng(list(self.label.encode()))
        mix = mix + chance.normal(0, ROOM_HISS, len(mix))
        if self.noise is not None:
            start = chance.integers(len(self.noise) - len(mix))
            noise = self.noise[start : start + len(mix)]
            mix = mix + noise * SPEECH_LEVEL / _level(noise) / 10 ** (NOISE_DB / 20)
        return clipped(mix * 32767)


def clips(part: str, recordings: Path | None) -> Iterator[Clip]:
    half = list(VOICES).index(part)
    kitchen = np.array_split(load(recordings / "kitchen.flac"), 2)[half] if recordings else None
    talk = Path(__file__).with_name("table_talk.txt").read_text("utf-8").splitlines()[half::2]
    for voice in VOICES[part]:
        for game in GAMES:
            for text, command in commands(game, voice):
                speech, label = say(voice, text), f"{voice}: {text}"
                yield Clip("quiet", game, label, command, speech)
                if kitchen is not None:
                    yield Clip("kitchen", game, label, command, speech, kitchen)
            for number, text in enumerate(talk):
                speech, label = say(voice, text), f"{voice}: {text}"
                yield Clip("table talk", game, label, None, speech)
                if kitchen is not None and list(GAMES)[number % len(GAMES)] == game:
                    yield Clip("kitchen talk", game, label, None, speech, kitchen)
    if recordings:
        yield from _real_people(recordings, half)


def commands(game: str, voice: str) -> list[tuple[str, str]]:
    """For each voice, its own draw: many moves, and one phrase of every other command."""
    english, talk = Locales().english, GAMES[game].talk
    turn = typical_turn(GAMES[game], "en")
    by_command = english.phrases.sentences(turn.scope)
    moves = [verb.value for verb in turn.expects if verb.value in by_command]
    chosen = []
    for name, sentences in by_command.items():
        count = (
            MOVES_A_VOICE // len(moves)
            if name in moves
            else int(all(name != verb.value for verb in ANSWERS_TO_NO_QUESTION))
        )
        for text in _drawn(filter(_is_natural, sentences), f"{game} {voice}"):
            meant = exact_meanings(text, english, turn)[0]
            command, possible = talk.interpret_unseen(meant)
            if count and possible:
                chosen.append((text.replace("snooze is", "snoozes"), str(command)))
                count -= 1
            if not count:
                break
    return list(dict.fromkeys(chosen))


def _is_natural(text: str) -> bool:
    """Not "keep the bees and two bees", nor what an English voice cannot read."""
    stems = [word.rstrip("s") for word in text.split() if word not in ("the", "a")]
    return len(stems) == len(set(stems)) and text.isascii() and not re.search(r"\d", text)


def _drawn(sentences: Iterable[str], seed: str) -> Iterator[str]:
    """Each length in turn, or the long dice phrases would crowd out "roll".

    Ordered by hash, so that a new phrase leaves the rest of the draw, and its cache, alone.
    """
    by_length: dict[int, list[str]] = {}
    for text in sorted(set(sentences), key=lambda text: md5(f"{seed} {text}".encode()).digest()):
        by_length.setdefault(text.count(" "), []).append(text)
    return filter(None, chain.from_iterable(zip_longest(*by_length.values())))


def _real_people(recordings: Path, half: int) -> Iterator[Clip]:
    for path in sorted((recordings / "digits").glob("*.wav")):
        digit, _, take = path.stem.split("_")
        if int(take) % 2 == half:
            expected = f"lift {digit}" if digit in "123456" else None
            group = "digits" if expected else "other digits"
            yield Clip(group, "bee-alert", path.name, expected, load(path))
    for path in sorted((recordings / "talk").glob("*.flac"))[half::2]:
        for game in GAMES:
            yield Clip("coffee orders", game, path.name, None, load(path))


def _level(sound: Sound) -> float:
    return float(np.sqrt((sound**2).mean()))
