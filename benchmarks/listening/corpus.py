"""The recordings to listen to, in two parts that share no speaker, no room and no line."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import md5
from itertools import chain, cycle, product, zip_longest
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
ROOMS = {
    "tune": ("rooms/dining-room", "rooms/kitchen", "rooms/dining-living"),
    "report": ("room", "rooms/living-bedroom", "rooms/dining-mid-kitchen"),
}
# Kitchen noise across a table, in decibels below the speech. Each adds one hearing of a word.
NOISES = {"tune": (15, 10), "report": (15,)}
TAUGHT_TAKES = ("0", "1")
# Of the large groups, one clip in so many is used, to keep a run within minutes.
EVERY = {"commands": 4, "table talk": 12, "orders": 2}
EVERY_LINE = {"tune": 14, "report": 1}


def clips(part: str, recordings: Path | None) -> Iterator[Clip]:
    half = list(VOICES).index(part)
    kitchen = np.array_split(load(recordings / "kitchen.flac"), 2)[half] if recordings else None
    if recordings and kitchen is not None:
        echoes = [load(recordings / f"{name}.flac") for name in ROOMS[part]]
        for index, noise_db in enumerate(NOISES[part]):
            tables = [Room(echo=echo, noise=kitchen, noise_db=noise_db) for echo in echoes]
            tables = tables[index:] + tables[:index]
            kinds = (_people, _takes, _sounds_and_orders)
            real = (clip for kind in kinds for clip in kind(recordings, half, cycle(tables)))
            yield from (clip for clip in real if index == 0 or clip.room.echo is not None)
    yield from _synthetic(part, kitchen)
    yield from _natural(part)


def _synthetic(part: str, kitchen: Sound | None) -> Iterator[Clip]:
    half = list(VOICES).index(part)
    talk = Path(__file__).with_name("table_talk.txt").read_text("utf-8").splitlines()[half::2]
    for turn, (voice, game) in enumerate(product(VOICES[part], GAMES)):
        for n, (text, command) in enumerate(commands(game, voice)[turn % 2 :: EVERY["commands"]]):
            clip = Clip("quiet", game, voice, text, command, say(voice, text))
            is_in_the_kitchen = n % 2 and kitchen is not None
            yield clip.moved("kitchen", Room(kitchen, noise_db=10)) if is_in_the_kitchen else clip
        for text in talk[turn :: EVERY["table talk"]]:
            yield Clip("table talk", game, voice, text, None, say(voice, text))


def _natural(part: str) -> Iterator[Clip]:
    english = [line for line in lines_of(part) if line.language == "en"]
    for voice, line in zip(cycle(VOICES[part]), english[:: EVERY_LINE[part]]):
        if line.situation not in SET_UP:
            group = "natural talk" if line.is_talk else "natural"
            yield Clip(
                group, "", voice, line.utterance, None, say(voice, line.utterance), line=line
            )
    numbers = cycle(range(6))
    for voice in VOICES[part]:
        for pattern in HESITATIONS:
            right = next(numbers)
            words = (NUMBERS[right], NUMBERS[(right + 2) % 6])
            parts = [p.format(*words) if isinstance(p, str) else p for p in pattern]
            text = " ".join(p for p in parts if isinstance(p, str))
            line = Line("en", "lift", text, f"lift {right + 1}")
            yield Clip("hesitant", "", voice, text, None, _joined(voice, parts), line=line)
        for text in UNFINISHED[next(numbers) % 2 :: 2]:
            yield Clip("unfinished", "bee-alert", voice, text, None, say(voice, text))


def _joined(voice: str, parts: list[str | float]) -> Sound:
    def sound_of(part: str | float) -> Sound:
        if isinstance(part, str):
            return say(voice, part)[speech_in(say(voice, part))]
        return np.zeros(int(part * SAMPLE_RATE), np.float32)

    return np.concatenate([sound_of(part) for part in parts])


def _index(folder: Path) -> list[dict[str, str]]:
    with (folder / "index.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _half_of(rows: list[dict[str, str]], half: int, kind: str) -> list[dict[str, str]]:
    """Every other speaker of each kind."""
    own = []
    for value in dict.fromkeys(row[kind] for row in rows):
        speakers = sorted({row["speaker"] for row in rows if row[kind] == value})[half::2]
        own += [row for row in rows if row[kind] == value and row["speaker"] in speakers]
    return own


def _people(recordings: Path, half: int, tables: Iterator[Room]) -> Iterator[Clip]:
    rows = [row for row in _index(recordings / "people") if row["text"] not in LEFT_OUT]
    own = _half_of(rows, half, "who")
    sounds = {row["file"]: load(recordings / "people" / row["file"]) for row in own}
    meetings = np.concatenate([sounds[row["file"]] for row in own if row["who"] == "meeting"])
    for number, row in enumerate(own):
        who, expected, sound = row["who"], WORDS.get(row["text"]), sounds[row["file"]]
        clip = Clip(f"{who}, near", "bee-alert", row["speaker"], row["text"], expected, sound)
        if who == "meeting":
            pieces = np.array_split(sound, 6)
            yield from (replace(clip, group="meetings", text="", speech=each) for each in pieces)
        elif expected is None:
            yield clip.moved("other words", next(tables) if number % 2 else Room())
        else:
            yield from (clip, clip.moved(f"{who}, table", next(tables)))
        if expected and who == "adult":
            yield clip.moved("talk 20 dB down", Room(noise=meetings, noise_db=20, lead=4))
        if expected and who == "adult" and number % 3 == 0:
            yield clip.moved("too loud", Room(gain_db=36))


def _takes(recordings: Path, half: int, tables: Iterator[Room]) -> Iterator[Clip]:
    """Two takes of one to six are the lesson. The others are heard near, or across a table."""
    rows = _half_of(_index(recordings / "takes"), half, "language")
    sounds = {row["file"]: load(recordings / "takes" / row["file"]) for row in rows}
    for row in (row for row in rows if row["take"] not in TAUGHT_TAKES):
        speaker, number, tag = row["speaker"], row["number"], row["language"]
        lesson = tuple(
            (own["number"], sounds[own["file"]])
            for own in rows
            if own["speaker"] == speaker and own["take"] in TAUGHT_TAKES and int(own["number"]) <= 6
        )
        expected = f"lift {number}" if int(number) <= 6 else None
        clip = Clip("", "bee-alert", speaker, number, expected, sounds[row["file"]], language=tag)
        is_near = (int(number) + int(row["take"])) % 2
        place, room = ("near", Room()) if is_near else ("table", next(tables))
        place = place if expected else "other numbers"
        yield clip.moved(f"{tag}, {place}", room)
        yield replace(clip, lesson=lesson).moved(f"{tag} taught, {place}", room)
        if tag == "de":
            as_english = replace(clip, lesson=lesson, language="en", text=number * bool(expected))
            yield as_english.moved(f"de as en taught, {place}", room)


def _sounds_and_orders(recordings: Path, half: int, tables: Iterator[Room]) -> Iterator[Clip]:
    for path in sorted((recordings / "sounds").glob("*.flac"))[half::2]:
        clip = Clip("sounds", "bee-alert", path.stem, "", None, load(path))
        yield from (clip, clip.moved("sounds", next(tables)))
    orders = sorted((recordings / "talk").glob("*.flac"))[half :: 2 * EVERY["orders"]]
    for game, path in zip(cycle(GAMES), orders):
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
