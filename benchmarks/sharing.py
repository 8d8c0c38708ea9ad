"""How soon a tap reaches every page, and whether many pages slow the voice. All on loopback."""

import json
import os
import socket
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from websockets.sync.client import ClientConnection, connect

from tests.support.browser import SharedGame
from tests.support.room import Room

MOVES = 20
LANGUAGES = ("en", "de", "es", "ko")
SETTINGS = {"format": 1, "rate": 450, "output": "speech", "detail": "brief", "effects": 0}


def join(game: SharedGame, stack: ExitStack, request: dict, language: str, **options):
    address = game.address.replace("http", "ws") + "/table"
    page = stack.enter_context(
        connect(
            address, origin=game.address, proxy=None, ping_interval=None, close_timeout=0, **options
        )
    )
    page.send(json.dumps({"type": "hello", "code": game.code, "language": language}))
    page.send(json.dumps(request))
    return page


def latest(page: ClientConnection) -> dict:
    update = {}
    try:
        while True:
            update = json.loads(page.recv(0))
    except TimeoutError:
        return update


def measure(watchers: int, with_a_stalled_page: bool) -> tuple[list[float], list[float]]:
    """Seconds from each tap until the last page has it, and until the speaker sounds."""
    to_pages, to_sound = [], []
    with ExitStack() as stack:
        room, home = stack.enter_context(Room()), stack.enter_context(tempfile.TemporaryDirectory())
        Path(home, "settings.json").write_text(json.dumps(SETTINGS))
        arguments = ("play", "zombee", "--players", "Mia,Tom", "--seed", 1, "--input", "keyboard")
        variables = room.variables | {"VOICEGAME_HOME": home}
        game = stack.enter_context(
            SharedGame(*arguments, "--rule", "tournament=yes", variables=variables)
        )
        seats = [join(game, stack, {"type": "sit", "seat": seat}, "en") for seat in (0, 1)]
        others = [join(game, stack, {"type": "watch"}, LANGUAGES[n % 4]) for n in range(watchers)]
        if with_a_stalled_page:
            narrow = socket.socket()
            narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            narrow.connect(("127.0.0.1", int(game.address.rpartition(":")[2])))
            join(game, stack, {"type": "watch"}, "en", sock=narrow, max_queue=1)
        room.wait_for_speech(0)
        updates = [{}, {}]
        for _ in range(MOVES):
            room.wait_for_quiet()
            updates = [latest(page) or update for page, update in zip(seats, updates, strict=True)]
            for page in others:
                latest(page)
            seat = next(n for n, update in enumerate(updates) if update["view"]["is_asked"])
            button, stamp = updates[seat]["view"]["choices"][-1]["id"], updates[seat]["stamp"]
            began = time.monotonic()
            seats[seat].send(json.dumps({"type": "choose", "id": button, "stamp": stamp}))
            frames = [page.recv(10) for page in (*seats, *others)]
            to_pages.append(time.monotonic() - began)
            to_sound.append(room.wait_for_speech(began) - began)
            updates = [json.loads(frame) for frame in frames[:2]]
    return to_pages, to_sound


def main() -> None:
    os.environ["LANG"] = "C.UTF-8"
    print("| Pages | To the last page, median | Slowest | To the first sound, median |")
    print("| --- | --- | --- | --- |")
    for title, watchers, stalled in (
        ("Two players", 0, False),
        ("And 50 watchers in four languages, and a page that reads nothing", 50, True),
    ):
        pages, sound = measure(watchers, stalled)
        figures = (median(pages), max(pages), median(sound))
        print(f"| {title} |", " | ".join(f"{1000 * figure:.0f} ms" for figure in figures), "|")


if __name__ == "__main__":
    main()
