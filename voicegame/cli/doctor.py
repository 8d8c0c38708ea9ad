"""`voicegame doctor`: what works, and how to mend what does not. Printed, and spoken."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from queue import Empty, SimpleQueue

from voicegame.audio.process.supervised import LISTENER, SPEAKER, ChildProcess
from voicegame.audio.process.wire import (
    Fault,
    Finished,
    Open,
    Opened,
    Packet,
    SecondState,
    Speak,
    Speech,
)
from voicegame.audio.speak.voices import voices_for
from voicegame.cli.invocation import Invocation
from voicegame.cli.play import OUTPUTS, chosen_output
from voicegame.language.locales import Locale
from voicegame.models import catalogue
from voicegame.models.check import SECOND_FAULTS, check_model, check_second
from voicegame.understanding.check import faults_in
from voicegame.words import Listing, Msg, Problem, msg

ANSWER_SECONDS = 15
# A message, and whether it is a fault that stands in the way of playing by voice in this language.
Result = tuple[Msg, bool]


class _Probe:
    """One audio child, opened as live play opens it."""

    def __init__(self, module: str, device: str, absent: str, stack: ExitStack) -> None:
        self._packets: SimpleQueue[Packet | None] = SimpleQueue()
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="voicegame-"))
        self.child = ChildProcess(module, self._packets.put)
        stack.callback(self.child.end)
        self.child.send(Open(device, scratch))
        self.answer = self.wait_for(Opened) or Fault(absent)

    def wait_for(self, kind: type[Packet]) -> Packet | None:
        try:
            while packet := self._packets.get(timeout=ANSWER_SECONDS):
                if isinstance(packet, kind | Fault):
                    return packet
        except Empty:
            pass
        return None

    def result(self, fine: str) -> Result:
        if isinstance(self.answer, Opened):
            return msg(fine, devices=Listing(self.answer.devices)), False
        assert isinstance(self.answer, Fault)
        return msg(self.answer.kind, platform=sys.platform), True


def run(call: Invocation) -> int:
    call.options.allow("output", words=1)
    call.options.choice("output", OUTPUTS)
    settings = call.store.settings
    with ExitStack() as stack:
        speaker = _Probe(SPEAKER, settings.speaker, "no-speaker", stack)
        microphone = _Probe(LISTENER, settings.microphone, "no-microphone", stack)
        microphone.child.end()
        results = [speaker.result("doctor-speaker"), microphone.result("doctor-microphone")]
        for tag in sorted(call.locales.tags, key=lambda tag: tag != call.locale.tag):
            results += _language(call, call.locales[tag], speaker.answer)
        results.append(_second_model())
        results += ((notice, True) for notice in call.store.news())
        faults = len([message for message, is_fault in results if is_fault])
        report = [*(message for message, _ in results), msg("doctor-summary", count=faults)]
        for message in report:
            call.say(message)
        if chosen_output(call) in (None, "speech"):
            _speak(call, speaker, report)
    return 1 if faults else 0


def _language(call: Invocation, locale: Locale, speaker: Packet) -> Iterator[Result]:
    """Its files, voice and model. A missing voice or model is a fault only if it is in use."""
    in_use = locale is call.locale
    if findings := faults_in(locale, call.locales.english):
        yield msg("doctor-locale-faulty", tag=locale.tag, count=len(findings)), True
    try:
        locale.load()
    except Problem:
        return
    name = locale.name
    if isinstance(speaker, Opened) and not voices_for(locale, speaker.voices):
        yield msg("no-voice", language=name, platform=sys.platform), in_use
    elif isinstance(speaker, Opened):
        yield msg("doctor-voice", language=name), False
    try:
        folder = catalogue.find_model(locale)
        if folder is None:
            yield msg("model-missing", language=name, tag=locale.tag), in_use
        elif unsayable := check_model(locale, folder).unsayable:
            yield msg("unsayable", language=name, commands=Listing(unsayable)), True
        else:
            yield msg("doctor-model", language=name), False
    except Problem as problem:
        yield msg("doctor-model-faulty", problem=problem.message, tag=locale.tag), True


def _second_model() -> Result:
    """The game plays without it, so only a damaged copy counts as a thing to mend."""
    try:
        folder = catalogue.find_second()
    except Problem as problem:
        return msg("doctor-model-faulty", problem=problem.message, tag="second"), True
    if folder is None:
        return msg("doctor-second-missing"), False
    state = check_second(folder)
    return msg(SECOND_FAULTS.get(state, "doctor-second")), state is SecondState.DAMAGED


def _speak(call: Invocation, speaker: _Probe, report: list[Msg]) -> None:
    if not isinstance(speaker.answer, Opened):
        return
    settings = call.store.settings
    for locale in (call.locale, call.locales.english):
        if voices := voices_for(locale, speaker.answer.voices):
            texts = (locale.for_the_ear(locale.text(message)) for message in report)
            parts = (Speech(t, voices[0].id, settings.rate, settings.volume / 100) for t in texts)
            speaker.child.send(Speak(1, tuple(parts)))
            speaker.wait_for(Finished)
            return
