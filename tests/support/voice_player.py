"""Someone who sits in the virtual room and plays by voice alone, following the game record.

The player says everything once, so a test fails if the game misses it.
"""

import re
from contextlib import suppress

from tests.support.room import wait_for

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
# Nothing but one short question follows the caption. News of a download may come at any time.
READ_BACK = re.compile(r"^Heard: .*\n(.*second speech model.*\n)*[^.\n]*\?\n\Z", re.MULTILINE)


def word(number):
    return NUMBERS.split()[number]


def wait_for_the_question(room, game):
    """The game prints its words before it says them, so a quiet room may not mean that it has."""
    if "text" not in game.process.args:
        with suppress(AssertionError):  # some lines are only printed
            wait_for(lambda: room.last_sound > game.last_printed, "the game to speak", seconds=10)
    room.wait_for_quiet()


def say_once(room, game, words, done, voice="slt"):
    wait_for_the_question(room, game)
    room.say(words, voice)
    wait_for(done, lambda: f"the game to take {words!r}, after:\n{game.text}")


def answer(room, game, words, expected, voice="slt"):
    """If the game is unsure and reads back what it understood, the player says yes."""
    seen = len(game.lines)

    def is_done():
        return any(expected in line for line in game.lines[seen:])

    def is_read_back():
        return words != "yes" and READ_BACK.search("".join(game.lines[seen:]))

    say_once(room, game, words, lambda: is_done() or is_read_back(), voice)
    if not is_done():
        wait_for_the_question(room, game)  # by when the whole reply has been printed
    if not is_done():
        say_once(room, game, "yes", is_done, voice)


def play_to_the_end(room, game, speak=None):
    """`speak` turns an ask and its target, a hive or a flower, into words and a voice."""
    while True:
        wait_for(
            lambda: game.record and game.record[-1]["event"] in ("ask", "end"), "a question", 90
        )
        record = game.record
        if record[-1]["event"] == "end":
            break
        ask, target = record[-1], next_target(record)
        words, voice = (speak or in_english)(ask, target)
        say_once(room, game, words, lambda before=record: game.record != before, voice)
        made = game.record[len(record)]
        if not speak and made["event"] == ask["for"] and ask["for"] in ("lift", "flower"):
            assert made.get("hive", made.get("flower")) == target, game.text
    asked = [entry["for"] for entry in record if entry["event"] == "ask"]
    # Most English moves are made at once, without being read back.
    assert speak or asked.count("confirm") <= len(asked) / 3, game.text


def in_english(ask, target):
    phrases = {
        "ready": "ready",
        "confirm": "yes",
        "lift": "lift hive {}",
        "take": "take hive {}",
        "return": "give back hive {}",
        "roll": "roll",
        "reroll": "keep the bees" if target else "stop",
        "flower": "turn flower {}",
    }
    return phrases[ask["for"]].format(word(target)), "rms"


def next_target(record):
    ask = record[-1]

    def latest(event):
        return next(entry for entry in reversed(record) if entry["event"] == event)

    owners = dict.fromkeys(range(1, 7)) | {
        e["hive"]: e["to"] for e in record if e["event"] == "move"
    }
    opened = []
    for entry in (entry for entry in record if entry["event"] == "flower"):
        opened = [] if entry["shows"] == "zombee" else [*opened, entry["flower"]]
    match ask["for"]:
        case "lift":
            return latest("bees")["hives"].index(latest("card")["card"]) + 1
        case "take":
            return min(owners, key=lambda h: (owners[h] is not None, owners[h] == ask["seat"]))
        case "return":
            return next(hive for hive in owners if owners[hive] == ask["seat"])
        case "reroll":
            return latest("roll")["dice"].count("bee") * (not latest("roll")["rerolled"])
        case "flower":
            return next(flower for flower in range(1, 15) if flower not in opened)
    return 0
