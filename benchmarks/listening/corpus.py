"""The recordings to listen to, in two parts that share no speaker, no take and no line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import md5
from itertools import chain, cycle, zip_longest
from pathlib import Path

import numpy as np

from benchmarks.listening.clips import Clip, Room
from benchmarks.listening.voices import Sound, load, say, speech_in
from benchmarks.understanding.lines import Line, lines_of
from tests.support.situations import SET_UP
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.cli.hear import ANSWERS_TO_NO_QUESTION
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.understanding.exact import exact_meanings

VOICES = {"tune": ("slt", "kal16", "john"), "report": ("rms", "ljspeech", "cori")}
MOVES_A_VOICE = 60  # in each game
NUMBERS = ("one", "two", "three", "four", "five", "six")
WORDS = {word: f"lift {n}" for n, word in enumerate(NUMBERS, 1)} | {
    word: word for word in ("stop", "help", "repeat")
}
# Words that mean something to the game, or sound just like it, but are no answer here.
LEFT_OUT = ("yes", "no", "go", "start", "tree")
# Words, and seconds of quiet between them. {0} is the right number and {1} another.
HESITATIONS = (
    ("hive {1}", 0.15, "no, {0}"),
    ("{1}", 0.1, "sorry, I mean {0}"),
    ("lift hive {1}", 0.18, "no wait, hive {0}"),
    ("open", 0.2, "open hive {0}"),
    ("hive", 0.3, "hive", 0.2, "hive {0}"),
    ("um", 0.7, "{0}"),
    ("lift", 0.9, "number", 0.8, "{0}"),
    ("I think it's", 1.0, "{0}"),
    ("hive", 0.4, "uh", 0.5, "{0}"),
    ("{0}", 0.3, "{0}"),
)
UNFINISHED = (
    "lift hive",
    "hive",
    "lift hive um",
    "open the",
    "number",
    "um",
    "I think it's",
    "lift",
)
# Of these large groups, one clip in so many is used, to keep a run within minutes.
THINNED = {
    "tune": {"quiet": 3, "kitchen": 2, "table talk": 3, "kitchen talk": 2, "coffee orders": 2},
    "report": {
        "quiet": 5,
        "kitchen": 4,
        "table talk": 7,
        "kitchen talk": 5,
        "coffee orders": 5,
        "digits": 2,
        "other digits": 3,
        "unfinished": 4,
    },
}


def clips(part: str, recordings: Path | None) -> Iterator[Clip]:
    seen = Counter[str]()
    for clip in _all_clips(part, recordings):
        seen[clip.group] += 1
        if seen[clip.group] % THINNED[part].get(clip.group, 1) == 0:
            yield clip


def _all_clips(part: str, recordings: Path | None) -> Iterator[Clip]:
    half = list(VOICES).index(part)
    kitchen = np.array_split(load(recordings / "kitchen.flac"), 2)[half] if recordings else None
    yield from _synthetic(part, kitchen)
    yield from _natural(part)
    if recordings and kitchen is not None:
        yield from _people(recordings, half, kitchen)
        yield from _digits_and_orders(recordings, half)


def _synthetic(part: str, kitchen: Sound | None) -> Iterator[Clip]:
    half = list(VOICES).index(part)
    talk = Path(__file__).with_name("table_talk.txt").read_text("utf-8").splitlines()[half::2]
    in_the_kitchen = Room(noise=kitchen, noise_db=10)
    for voice in VOICES[part]:
        for game in GAMES:
            for text, command in commands(game, voice):
                clip = Clip("quiet", game, voice, text, command, say(voice, text))
                yield clip
                if kitchen is not None:
                    yield clip.moved("kitchen", in_the_kitchen)
            for number, text in enumerate(talk):
                clip = Clip("table talk", game, voice, text, None, say(voice, text))
                yield clip
                if kitchen is not None and list(GAMES)[number % len(GAMES)] == game:
                    yield clip.moved("kitchen talk", in_the_kitchen)


def _natural(part: str) -> Iterator[Clip]:
    english = (line for line in lines_of(part) if line.language == "en")
    for voice, line in zip(cycle(VOICES[part]), english):
        if line.situation not in SET_UP:
            group = "natural talk" if line.is_talk else "natural"
            yield Clip(
                group, "", voice, line.utterance, None, say(voice, line.utterance), line=line
            )
    numbers = cycle(range(6))
    for voice in VOICES[part]:
        for pattern in (*HESITATIONS, *HESITATIONS):
            right = next(numbers)
            words = (NUMBERS[right], NUMBERS[(right + 2) % 6])
            parts = [p.format(*words) if isinstance(p, str) else p for p in pattern]
            text = " ".join(p for p in parts if isinstance(p, str))
            line = Line("en", "lift", text, f"lift {right + 1}")
            yield Clip("hesitant", "", voice, text, None, _joined(voice, parts), line=line)
        next(numbers)
        for text in UNFINISHED:
            yield Clip("unfinished", "bee-alert", voice, text, None, say(voice, text))


def _joined(voice: str, parts: list[str | float]) -> Sound:
    def sound_of(part: str | float) -> Sound:
        if isinstance(part, str):
            return say(voice, part)[speech_in(say(voice, part))]
        return np.zeros(int(part * SAMPLE_RATE), np.float32)

    return np.concatenate([sound_of(part) for part in parts])


def _people(recordings: Path, half: int, kitchen: Sound) -> Iterator[Clip]:
    with (recordings / "people/index.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["text"] not in LEFT_OUT]
    own = []
    for who in ("adult", "child", "meeting"):
        speakers = sorted({row["speaker"] for row in rows if row["who"] == who})[half::2]
        own += [row for row in rows if row["who"] == who and row["speaker"] in speakers]
    sounds = {row["file"]: load(recordings / "people" / row["file"]) for row in own}
    meetings = np.concatenate([sounds[row["file"]] for row in own if row["who"] == "meeting"])
    table = Room(echo=load(recordings / "room.flac"), noise=kitchen, noise_db=15)
    for row in own:
        who, expected, sound = row["who"], WORDS.get(row["text"]), sounds[row["file"]]
        if who == "meeting":
            for piece in np.array_split(sound, 6):
                yield Clip("meetings", "bee-alert", row["speaker"], "", None, piece)
            continue
        kind = who if expected else "other words"
        clip = Clip(f"{kind}, near", "bee-alert", row["speaker"], row["text"], expected, sound)
        yield clip
        yield clip.moved(f"{kind}, table", table)
        if expected and who == "adult":
            for down in (20, 12):
                yield clip.moved(
                    f"talk {down} dB down", Room(noise=meetings, noise_db=down, lead=4)
                )
            yield clip.moved("too loud", Room(gain_db=36))
            yield clip.moved("offset", Room(gain_db=-14, offset=0.03))


def _digits_and_orders(recordings: Path, half: int) -> Iterator[Clip]:
    """The digits' three speakers are in both parts, with different takes."""
    for path in sorted((recordings / "digits").glob("*.wav")):
        digit, speaker, take = path.stem.split("_")
        if int(take) % 2 == half:
            expected = f"lift {digit}" if digit in "123456" else None
            group = "digits" if expected else "other digits"
            yield Clip(group, "bee-alert", speaker, digit, expected, load(path))
    for game, path in zip(cycle(GAMES), sorted((recordings / "talk").glob("*.flac"))[half::2]):
        yield Clip("coffee orders", game, path.stem, "", None, load(path))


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
