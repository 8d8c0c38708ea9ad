"""`voicegame teach`: a player's own examples, from recordings or in the spoken lesson."""

from functools import partial
from pathlib import Path

from voicegame.cli import play
from voicegame.cli.invocation import Invocation
from voicegame.core.inputs import LINE_LIMIT
from voicegame.core.messages import Problem, UsageProblem, msg
from voicegame.core.voice import Example
from voicegame.dialogue.listening import typical_turn
from voicegame.dialogue.setup import voice_lesson
from voicegame.games.catalogue import GAMES, game_named
from voicegame.models import catalogue
from voicegame.table.seats import Seat, clean_name
from voicegame.understanding.understand import CLEAR_FROM, understand


def run(call: Invocation) -> int:
    options = call.options
    if len(options.words) < 2 or not options.words[1].strip():
        raise UsageProblem("teach-needs-name")
    who = player_named(call, options.words[1])
    if options.has("says") or options.words[2:]:
        return _from_recordings(call, who)
    options.allow("game", *play.DEVICE_OPTIONS, words=2)
    game = game_named(options.require("game")).id if options.has("game") else ""
    second_model()
    return play.converse(call, partial(voice_lesson.at_launch, name=who.name, game=game))


def player_named(call: Invocation, name: str) -> Seat:
    """Known or new. Without `--lang`, the command goes on in the language of their profile."""
    if why := call.store.why_family_is_unknown():
        raise Problem("profiles-out-of-reach", reason=why)
    who = call.store.family().seat_for(clean_name(name))
    if who.language and not call.options.has("lang"):
        call.locale = call.locales[who.language]
    return who


def second_model() -> Path:
    if (folder := catalogue.find_second()) is None:
        raise Problem("teach-needs-model")
    return folder


def _from_recordings(call: Invocation, who: Seat) -> int:
    """A file that holds no good take is named, and the others still count."""
    options, files = call.options, call.options.words[2:]
    options.allow("says", words=len(options.words))
    words = _typable(call, options.require("says"))
    if not files:
        raise UsageProblem("usage-needs-recording")
    for file in files:
        if not Path(file).is_file():
            raise UsageProblem("usage-no-such-file", path=file)
    folder = second_model()
    try:
        from voicegame.audio.listen.recognise.whisper.whisper import Whisper
        from voicegame.audio.listen.recordings import frames_in_recording

        whisper = Whisper(folder)
    except (ImportError, OSError) as error:
        raise Problem("second-no-runtime") from error
    takes = []
    for file in files:
        try:
            if frames := frames_in_recording(Path(file), whisper):
                takes.append(Example(words, call.locale.tag, frames))
            else:
                call.complain(msg("teach-bad-take", file=file))
        except Problem as problem:
            call.complain(problem.message)
    if takes:
        call.store.change_voice(who, lambda taught: taught.with_recordings(takes))
        if not call.store.flush():
            raise Problem("profiles-not-stored")
        call.say(msg("teach-done", words=words, name=who.name, count=len(takes)))
    return 0 if len(takes) == len(files) else 1


def _typable(call: Invocation, given: str) -> str:
    if len(given) > LINE_LIMIT:
        raise UsageProblem("line-too-long", limit=LINE_LIMIT)
    words, locale = " ".join(given.lower().split()), call.locale
    for game in GAMES.values():
        meaning = understand(words, locale, typical_turn(game, locale.tag), spoken=False).meaning
        if meaning and meaning.certainty >= CLEAR_FROM:
            return words
    raise UsageProblem("teach-unknown-words", words=words)
