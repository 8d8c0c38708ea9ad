"""Someone who sits in the virtual room and plays by voice alone, following the game record."""

from tests.support.room import wait_for

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
TRIES = 3


def word(number):
    return NUMBERS.split()[number]


def say_until(room, words, done, voice="slt"):
    """Wait for the game to finish, and speak; as a person would, again if nothing happens."""
    for _ in range(TRIES):
        room.wait_for_quiet()
        room.say(words, voice)
        try:
            return wait_for(done, words, seconds=4)
        except AssertionError:
            continue
    raise AssertionError(f"the game did not take {words!r}")


def answer(room, game, words, expected):
    seen = len(game.lines)
    say_until(room, words, lambda: any(expected in line for line in game.lines[seen:]))


def play_to_the_end(room, game, speak=None):
    """`speak` turns an ask and its target, a hive or a flower, into words and a voice."""
    while True:
        wait_for(
            lambda: game.record and game.record[-1]["event"] in ("ask", "end"), "a question", 90
        )
        record = game.record
        if record[-1]["event"] == "end":
            return
        ask = record[-1]
        words, voice = (speak or in_english)(ask, next_target(record))
        say_until(room, words, lambda before=record: game.record != before, voice)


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
    return phrases[ask["for"]].format(word(target)), "slt"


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
