"""`voicegame`, `voicegame play` and `voicegame resume`."""

import asyncio
import os
import re
import secrets
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from voicegame.cli.invocation import Invocation
from voicegame.core.messages import Listing, Problem, UsageProblem, msg
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.model.actions import Run
from voicegame.dialogue.model.devices import Launch
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.setup.challenges import table_of_the_day, try_under_way
from voicegame.dialogue.setup.launch import resume, start_at_once, welcome
from voicegame.games.catalogue import GAMES, game_named
from voicegame.profile.settings import BRAILLE_WIDTHS, KeyMode, Output
from voicegame.session.run import run_session
from voicegame.storage.record_file import RecordFile
from voicegame.table.seats import Setup
from voicegame.terminal.base import is_interactive

INPUTS = ("auto", "voice", "keyboard")
OUTPUTS = ("auto", "speech", "screen-reader", "text")
KEY_MODES = ("line", "single")
LAST_PORT = 65535
DEVICES = ("microphone", "speaker")
DEVICE_OPTIONS = ("input", "output", "record", "announce", "keys", "braille", "share", *DEVICES)


def run(call: Invocation) -> int:
    return converse(call, _resuming(call) if call.options.command == "resume" else _new_table(call))


def converse(call: Invocation, opening: Callable[[World], Run]) -> int:
    options, store = call.options, call.store
    output = chosen_output(call)
    launch = _launch(call, output)
    keys: KeyMode = msgspec.convert(options.choice("keys", KEY_MODES), KeyMode)
    braille = _braille_width(call)
    seeds = game_seeds(options.number("seed"))
    if (path := options.get("record")) is not None:
        store.record = RecordFile(Path(path))
    devices = {kind: name for kind in DEVICES if (name := options.get(kind)) is not None}
    settings = replace(store.settings, **devices)
    if options.has("players") or options.has("daily") or options.command in ("resume", "teach"):
        # These start at once, with no first-run question.
        output = output or ("screen-reader" if launch.beside_a_reader else "speech")
    state = State(
        locales=call.locales,
        settings=settings,
        language=call.locale.tag,
        launch_language=call.locale.tag,
        output=output,
        keys=keys if options.has("keys") else settings.keys,
        braille=braille,
        launch=launch,
    )
    if launch.announce and output == "speech":
        call.complain(msg("announcer-not-with-speech"))
    world = World(state, store, seeds)
    asyncio.run(run_session(Conversation(world, opening(world)), store))
    return 0


def _launch(call: Invocation, output: Output | None) -> Launch:
    given = call.options.choice("input", INPUTS)
    on_terminal, beside_a_reader = is_interactive(), False
    if on_terminal:
        from voicegame.terminal.readers import is_reader_running

        beside_a_reader = is_reader_running()
    return Launch(
        may_listen=given != "keyboard",
        announce=call.options.has("announce"),
        shares=call.options.has("share"),
        share_at=_share_at(call.options.get("share")),
        on_terminal=on_terminal,
        beside_a_reader=beside_a_reader,
        holds_microphone=beside_a_reader and given != "voice" and output in (None, "screen-reader"),
    )


def _share_at(given: str | None) -> tuple[str, int] | None:
    if not given:
        return None
    match = re.fullmatch(r"(?:\[([\w:.%]+)\]|([\w.-]+)):([0-9]{1,5})", given)
    if not match or int(match[3]) > LAST_PORT:
        raise UsageProblem("usage-share", given=given)
    return match[1] or match[2], int(match[3])


def _braille_width(call: Invocation) -> int | None:
    if call.options.get("braille") == "off":
        return None
    width = call.options.number("braille")
    if width is not None and width not in BRAILLE_WIDTHS:
        raise UsageProblem("braille-widths", low=BRAILLE_WIDTHS[0], high=BRAILLE_WIDTHS[-1])
    return width or call.store.settings.braille


def chosen_output(call: Invocation) -> Output | None:
    """The flags, then ACCESSIBLE=1, then what the player once chose."""
    flag = call.options.choice("output", OUTPUTS)
    if flag != "auto":
        chosen: Output = msgspec.convert(flag, Output)
        return chosen
    if call.options.has("announce") or os.environ.get("ACCESSIBLE") == "1":
        return "screen-reader"
    has_braille = call.options.get("braille") not in (None, "off")
    return call.store.settings.output or ("screen-reader" if has_braille else None)


def game_seeds(seed: int | None) -> Iterator[str]:
    """One for the first game, and one for each rematch."""
    base = secrets.randbits(64) if seed is None else seed
    return (f"{base}/{number}" for number in count())


def _new_table(call: Invocation) -> Callable[[World], Run]:
    options = call.options
    options.allow(*DEVICE_OPTIONS, "players", "rule", "seed", "daily", words=2)
    if options.has("daily"):
        return _game_of_the_day(call)
    seats = options.seats(call.locales)
    if not options.words:
        return partial(welcome, setup=Setup("", seats, _rules_of_any_game(call)))
    game = game_named(options.word(1, list(GAMES)))
    setup = Setup(game.id, seats, options.rules(game))
    if not seats:
        return partial(welcome, setup=setup)
    game.check_seat_count(len(seats))
    return partial(start_at_once, setup=setup)


def _game_of_the_day(call: Invocation) -> Callable[[World], Run]:
    """A seed or a house rule would make it another game."""
    options = call.options
    options.allow(*DEVICE_OPTIONS, "players", "daily", words=2)
    game, given = game_named(options.word(1, list(GAMES))), options.get("daily")
    try:
        day = date.fromisoformat(given) if given else date.today()
    except ValueError:
        raise UsageProblem("usage-daily", given=given or "") from None
    if seats := options.seats(call.locales):
        game.check_seat_count(len(seats))

    def opening(world: World) -> Run:
        usual = table_of_the_day(world.state, game.id, day.isoformat())
        setup = replace(usual, seats=seats or usual.seats)
        left = try_under_way(world, setup)
        return resume(world, left) if left else start_at_once(world, setup)

    return opening


def _rules_of_any_game(call: Invocation) -> dict[str, str]:
    games = {rule.name: game for game in GAMES.values() for rule in game.house_rules}
    chosen = call.options.chosen_rules()
    for name, value in chosen.items():
        if name not in games:
            raise UsageProblem("usage-unknown-rule", given=name, choices=Listing(list(games)))
        games[name].complete_rules({name: value})
    return chosen


def _resuming(call: Invocation) -> Callable[[World], Run]:
    call.options.allow(*DEVICE_OPTIONS, words=1)
    saves = call.store.games()
    if not saves:
        for notice in call.store.news():
            call.complain(notice)
        raise Problem("nothing-to-resume")
    language = call.locale.tag if call.options.has("lang") else None
    return partial(resume, save_id=saves[0].id, language=language)
