"""How much computing a typed move takes, from the line to the reply, with its save on the disk."""

import os
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.measures import run_measures
from tests.support.chat import Chat
from voicegame.storage.disk_store import DiskStore

GAMES = 20


def _time_moves(game: str, sentence: str) -> str:
    times = []
    with TemporaryDirectory() as home:
        os.environ["VOICEGAME_HOME"] = home
        for seed in range(GAMES):
            chat = Chat(game, "Ana,Ben,Oma", seed=seed, store=DiskStore())
            while chat.table.decision:
                move, before = chat.simple_move(), process_time()
                chat.type(sentence.format(move) if move.isdecimal() else move)
                times.append(1000 * (process_time() - before))
    worst = quantiles(times, n=100)[-1]
    return f"median {median(times):.1f} ms, 99% within {worst:.1f} ms, of {len(times)} moves"


def bee_alert_move() -> str:
    return _time_moves("bee-alert", "{}")


def bee_alert_sentence() -> str:
    return _time_moves("bee-alert", "um, I think it's number {}")


def zombee_move() -> str:
    return _time_moves("zombee", "{}")


if __name__ == "__main__":
    run_measures(bee_alert_move, bee_alert_sentence, zombee_move)
