"""Picks the language and the command, and turns problems into sentences."""

import io
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from voicegame.cli import own_window
from voicegame.cli.invocation import Invocation, OutputClosed
from voicegame.cli.options import Options
from voicegame.core.messages import Listing, Msg, Problem, UsageProblem, msg
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.storage.disk_store import DiskStore
from voicegame.storage.solutions import SolutionFiles
from voicegame.system import folders, logs
from voicegame.system.textfile import reason_of

FAULT, WRONG_USAGE = 1, 2
# Command -> module, imported only when it is run.
COMMANDS = {
    "play": "play",
    "resume": "play",
    "simulate": "simulate",
    "hear": "hear",
    "teach": "teach",
    "doctor": "doctor",
    "models": "models",
    "locales": "locales",
}
log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> int:
    """Run a command line without the early start that `entry` gives the speaker."""
    return run(Options.read(arguments))


def run(options: Options) -> int:
    _make_output_safe()
    with ExitStack() as stack:
        stack.enter_context(logs.off_the_terminal())
        if (path := options.get("log")) is not None:
            try:
                stack.enter_context(logs.appended_to(Path(path)))
            except OSError as error:
                problem = UsageProblem("usage-log", path=path, reason=reason_of(error))
                options = replace(options, mistake=options.mistake or problem)
        log.info("Python %s on %s: %s", sys.version.split()[0], sys.platform, options)
        for game in GAMES.values():
            game.keep_solutions_in(SolutionFiles(folders.cache() / "solutions"))
        locales = Locales()
        store = stack.enter_context(closing(DiskStore()))
        call = Invocation(options, locales, locales.english, store)
        status = _run_and_explain(call)
        log.info("Exit status %s", status)
        if status or options.command == "doctor":
            own_window.keep_open(call)
        return status


def _run_and_explain(call: Invocation) -> int:
    """Whatever stops the command becomes a sentence and an exit status."""
    try:
        try:
            _choose_language(call)
            return _run_command(call)
        finally:
            _tell_notices(call)
    except Problem as problem:
        log.warning("Stopped by %s", problem)
        call.complain(problem.message)
        return WRONG_USAGE if isinstance(problem, UsageProblem) else FAULT
    except KeyboardInterrupt:
        return FAULT
    except OutputClosed:
        return 0
    except Exception as error:
        log.exception("Unexpected fault")
        if os.environ.get("VOICEGAME_DEBUG"):
            raise
        call.complain(msg("unexpected-fault", error=repr(error)))
        path = call.options.get("log")
        call.complain(msg("log-is-in", path=path) if path else msg("log-how-to-get"))
        return FAULT


def _choose_language(call: Invocation) -> None:
    """`--lang`, then the saved language, then the system's.

    Only `--lang` may stop the command by being broken. The others would stop every launch.
    """
    locales = call.locales
    asked = locales.find(call.options.get("lang") or "")
    saved = call.store.settings.language
    usual = (saved and locales.meant_by(saved)) or locales.system_default()
    locale = locales[asked or usual]
    try:
        _ = locale.manifest, locale.messages  # the phrases are slow, and wait for the greeting
    except Problem as problem:
        if asked:
            raise
        log.warning("The locale %s cannot be read: %s", locale.tag, problem)
        call.complain(problem.message)
        call.complain(msg("english-instead", tag=locale.tag))
    else:
        call.locale = locale


def _tell_notices(call: Invocation) -> None:
    """Those that the command has not told in its own way, as play and doctor do."""
    for notice in call.store.news():
        call.complain(notice)


def _run_command(call: Invocation) -> int:
    options = call.options
    if options.mistake:
        raise options.mistake
    if (tag := options.get("lang")) is not None:
        call.locales.require(tag)
    command = options.command or ""
    if options.has("version"):
        from importlib.metadata import version

        call.print(f"voicegame {version('voicegame')}")
        return 0
    if options.has("help") or command == "help":
        _show_help(call, command if command in COMMANDS else "main")
        return 0
    if options.words and command not in COMMANDS:
        choices = Listing(list(COMMANDS), "or")
        raise UsageProblem("usage-unknown-command", given=command, choices=choices)
    status: int = import_module(f"voicegame.cli.{COMMANDS.get(command, 'play')}").run(call)
    return status


def _show_help(call: Invocation, topic: str) -> None:
    """Each attribute of a help message is one line. A game may bring its own help for play."""
    _show_page(call, msg(f"usage-of-{topic}"))
    call.say(msg("help-log"))
    if topic == "play":
        for game_id in GAMES:
            if call.locale.messages.has(f"{game_id}-usage"):
                _show_page(call, msg(f"{game_id}-usage"))


def _show_page(call: Invocation, page: Msg) -> None:
    call.say(page)
    for form in call.locale.messages.forms(page.id):
        call.say(page.as_form(form))


def _make_output_safe() -> None:
    """A pipe carries UTF-8 on every platform, and no name can make printing fail."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            with suppress(OSError):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
