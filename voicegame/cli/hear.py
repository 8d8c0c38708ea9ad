"""`voicegame hear`: recordings through the listener of live play."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.audio.listen.decide.reporting import Report
from voicegame.audio.listen.recordings import hear_recording, listener_for
from voicegame.audio.process.wire import Heard
from voicegame.cli.invocation import Invocation
from voicegame.cli.teach import player_named, second_model
from voicegame.core.commands import Common
from voicegame.core.inputs import Certainty, Spoken
from voicegame.core.meaning import Mood
from voicegame.core.messages import Problem, UsageProblem, msg
from voicegame.core.voice import Example
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import game_named
from voicegame.games.game import AnyGame
from voicegame.models import catalogue
from voicegame.models.check import check_model
from voicegame.understanding.afterthought import follows_in_a_breath, takes_back

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.by_vosk import Vosk
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

ANSWERS_TO_NO_QUESTION = (Common.YES, Common.NO, Common.SKIP, Common.NEVER_MIND)
Finding = dict[str, str | bool | float]


def run(call: Invocation) -> int:
    options = call.options
    # `--player` is read as short for `--players`, which it has to remain for `play`.
    options.allow("game", "json", "rule", "players", words=len(options.words))
    examples = _examples_of(call, options.require("players")) if options.has("players") else ()
    locale = call.locale
    game = game_named(options.require("game"))
    turn = replace(typical_turn(game, locale.tag, options.chosen_rules()), examples=examples)
    files = options.words[1:]
    if not files:
        raise UsageProblem("usage-needs-recording")
    for file in files:
        if not Path(file).is_file():
            raise UsageProblem("usage-no-such-file", path=file)
    (vosk, whisper), status = _recognisers(call), 0
    for file in files:
        try:
            heard = hear_recording(Path(file), listener_for(turn, locale, vosk, whisper))
        except Problem as problem:
            call.complain(problem.message)
            status = 1
        else:
            _report(call, file, *findings(game, heard))
    return status


def _examples_of(call: Invocation, name: str) -> tuple[Example, ...]:
    who = player_named(call, name)
    if who.person not in call.store.family().people:
        raise UsageProblem("teach-unknown-player", name=who.name)
    if examples := call.store.voice(who).examples(call.locale.tag):
        second_model()
    else:
        for notice in call.store.news() or [msg("teach-nothing-taught", name=who.name)]:
            call.complain(notice)
    return examples


def _recognisers(call: Invocation) -> tuple["Vosk | None", "Whisper | None"]:
    """Either will do alone."""
    locale, whisper = call.locale, None
    try:
        if second_folder := catalogue.find_second():
            from voicegame.audio.listen.recognise.whisper.whisper import Whisper

            whisper = Whisper(second_folder)
    except (ImportError, OSError):
        call.complain(msg("second-no-runtime"))
    except Problem:
        call.complain(msg("second-damaged"))
    is_needless = whisper is not None and whisper.is_better_alone(locale)
    if is_needless or (folder := catalogue.find_model(locale)) is None:
        if whisper is None or not whisper.knows(locale.tag):
            raise Problem("model-missing", language=locale.name, tag=locale.tag)
        return None, whisper
    check_model(locale, folder)

    from voicegame.audio.listen.recognise.by_vosk import Vosk

    return Vosk(locale, folder), whisper


def findings(game: AnyGame, reports: list[Report]) -> tuple[list[Finding], list[Finding]]:
    """What the game would act on or ask about, and what it would refuse."""
    taken: list[Finding] = []
    refused: list[Finding] = []
    for speech, at in _answers(game, reports):
        meaning = speech.meaning
        is_undecided = meaning.mood is Mood.UNDECIDED
        for each in meaning.commands[:1] if is_undecided else meaning.commands:
            command, possible = game.talk.interpret_unseen(each)
            sure = possible and speech.certainty is Certainty.SURE and not is_undecided
            finding: Finding = {"text": speech.text, "command": command, "sure": sure}
            (taken if possible else refused).append(finding | {"at": round(at, 2)})
    return taken, refused


def _answers(game: AnyGame, reports: list[Report]) -> Iterator[tuple[Spoken, float]]:
    """Less the afterthoughts: without a game, there is no move for them to replace."""
    moves, last_move = game.talk.expected(game.typical_decision), None
    for report in reports:
        if not (isinstance(report, Heard) and isinstance(speech := report.speech, Spoken)):
            continue
        verb = speech.meaning.first.verb
        if verb in ANSWERS_TO_NO_QUESTION or speech.meaning.mood is Mood.RULED_OUT:
            continue
        if verb in moves:
            if last_move and (
                follows_in_a_breath(last_move, speech) or takes_back(last_move, speech)
            ):
                continue
            last_move = speech if speech.certainty is Certainty.SURE else None
        yield speech, report.at


def _report(call: Invocation, file: str, taken: list[Finding], refused: list[Finding]) -> None:
    if call.options.has("json"):
        line = {"file": file, "heard": taken} | ({"refused": refused} if refused else {})
        call.print(json.dumps(line, ensure_ascii=False))
        return
    for finding in sorted(taken + refused, key=lambda finding: float(finding["at"])):
        outcome = "refuses" if finding in refused else "acts" if finding["sure"] else "asks"
        words = {key: str(value) for key, value in finding.items()}
        call.say(msg(f"hear-{outcome}", file=file, **words))
    if not taken and not refused:
        call.say(msg("hear-nothing", file=file))
