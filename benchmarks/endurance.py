"""Kills at random moments, very many games, and long runs of play and of sound."""

import json
import os
import random
import re
import subprocess
import tempfile
import time
from itertools import cycle, takewhile
from pathlib import Path

import psutil

from benchmarks.measures import run_measures
from tests.support.chat import Chat
from tests.support.program import COMMAND, SILENT, Running, moves_in, read_record, run
from tests.support.referee import check_record
from tests.support.room import RATE, wait_for
from tests.support.speech_models import models_folder, second_folder
from voicegame.core.commands import LEVELS
from voicegame.games.catalogue import GAMES
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import Seat, Setup
from voicegame.table.table import Snapshot, Table

YES = "yes\n"
KILLS = 500
SIMULATED_GAMES = 100_000
LONGEST_GAME = 100_000  # bots' turns; more would be a hang


def kills() -> str:
    """Each game is killed and resumed until it ends, and must equal the same game unbroken."""
    chance, killed, games = random.Random(0), 0, 0
    while killed < KILLS:
        game = list(GAMES)[games % 2]
        with tempfile.TemporaryDirectory() as home:
            killed += _broken_game(game, games, Path(home), chance)
        games += 1
    return f"{killed} kills in {games} games: no narrated move lost, every record whole"


def _broken_game(game: str, seed: int, home: Path, chance: random.Random) -> int:
    twin, typed = Chat(game, "Ana,bot,Ben", seed=seed), []
    positions = [_position(twin.table.snapshot())]
    while twin.table.decision:
        typed.append(twin.simple_move())
        twin.type(typed[-1])
        positions.append(_position(twin.table.snapshot()))
    os.environ["VOICEGAME_HOME"], record = str(home), home / "record"
    run("play", game, "--players", "Ana,bot,Ben", "--seed", seed, *SILENT, "--record", record)
    killed = narrated = 0
    while saves := DiskStore().games():
        saved = positions.index(_position(saves[0].table))
        assert saved >= narrated, f"a narrated move was lost: {game}, seed {seed}"
        with Running("resume", *SILENT, record=record) as resumed:
            resumed.type("save")
            wait_for(lambda: re.search("is saved|nothing to save", resumed.text), "the game")
            time.sleep(0.01)
            shown = len(resumed.lines)
            resumed.type("\n".join(typed[saved : saved + 2]))
            time.sleep(chance.uniform(0, 0.015))
        narrated = saved + (len(resumed.lines) > shown)
        killed += 1
    assert moves_in(read_record(record)) == json.loads(json.dumps(twin.moves)), f"{game} {seed}"
    return killed


def _position(snapshot: Snapshot) -> object:
    """It changes with each move of a person, and with nothing that a bot does."""
    return snapshot.last_moves


def invariants() -> str:
    chance = random.Random(0)
    for number in range(SIMULATED_GAMES):
        game = chance.choice(list(GAMES.values()))
        # Hard bots think slowly at first under each new set of house rules, so they sit in less.
        levels = LEVELS if number % 100 == 0 else LEVELS[:2]
        seats = tuple(Seat(f"P{n}", chance.choice(levels)) for n in range(chance.randint(2, 5)))
        rules = {rule.name: chance.choice(rule.values) for rule in game.house_rules}
        table = Table(Setup(game.id, seats, rules, chance.randrange(len(seats))), str(number))
        for _ in range(LONGEST_GAME):
            if not table.decision:
                break
            table.play_bot()
        assert check_record(table.record()) == list(table.winners)
    return f"{SIMULATED_GAMES} games under random house rules: no broken rule, no hang"


def _cost(*arguments: object, typed: str = "") -> str:
    began = time.monotonic()
    process = psutil.Popen(
        [*COMMAND, *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
    )
    assert process.stdin
    with process.stdin as keyboard:
        keyboard.write(typed.encode())
    peak = 0
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return f"{time.monotonic() - began:.1f} s and {peak / 10**6:.0f} MB"


def rematches() -> str:
    results = []
    for games in (30, 300):
        with tempfile.TemporaryDirectory() as os.environ["VOICEGAME_HOME"]:
            play = ("play", "bee-alert", "--players", "bot,bot", *SILENT)
            results.append(f"{games} games: {_cost(*play, typed=YES * (games - 1))}")
    return "; ".join(results)


def long_recordings() -> str:
    """Commands and table talk in turn, one every four seconds or so."""
    import soundfile

    from benchmarks.listening.corpus import clips

    os.environ["VOICEGAME_MODELS"] = str(models_folder())
    os.environ["VOICEGAME_HOME"] = str(second_folder().parent)
    sounds = [clip for clip in clips("report", None) if clip.game == "bee-alert"]
    random.Random(0).shuffle(sounds)
    results = []
    for minutes in (6, 60):
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            with soundfile.SoundFile(file.name, "w", RATE, 1) as wav:
                for clip in takewhile(
                    lambda _, end=minutes * 60 * RATE: wav.tell() < end, cycle(sounds)
                ):
                    wav.write(clip.sound())
            results.append(f"{minutes} minutes: {_cost('hear', file.name, '--game', 'bee-alert')}")
    return "; ".join(results)


if __name__ == "__main__":
    run_measures(kills, invariants, rematches, long_recordings)
