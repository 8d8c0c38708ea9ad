"""The doctor's findings, each printed and spoken as soon as it is known."""

import sys
from dataclasses import dataclass

from voicegame.audio.process.wire import Finished, Opened, Speak, Speech, VoiceBroken
from voicegame.audio.speak.voices import voices_for
from voicegame.cli.doctor.probe import ANSWER_SECONDS, Failed, Probe
from voicegame.cli.invocation import Invocation
from voicegame.core.messages import Listing, Msg, msg
from voicegame.language.locales import Locale

SECONDS_A_CHARACTER = 0.2  # at the slowest rate


@dataclass
class _Voice:
    speaker: Probe
    locale: Locale
    ids: list[str]  # the chosen one first


class Report:
    def __init__(self, call: Invocation) -> None:
        self.faults = 0  # that stand in the way of playing by voice in this language
        self._call = call
        self._voice: _Voice | None = None
        self._lines_sent = self._lines_played = self._characters_unplayed = 0

    @property
    def is_spoken(self) -> bool:
        return self._voice is not None

    def speak_through(self, speaker: Probe, opened: Opened) -> None:
        for locale in (self._call.locale, self._call.locales.english):
            if ids := [voice.id for voice in voices_for(locale, opened.voices)]:
                chosen = self._call.store.settings.voices.get(locale.tag)
                self._voice = _Voice(speaker, locale, sorted(ids, key=lambda id: id != chosen))
                return

    def tell(self, message: Msg, *, is_fault: bool = False) -> None:
        self.faults += is_fault
        self._call.say(message)
        if voice := self._voice:
            settings = self._call.store.settings
            text = voice.locale.for_the_ear(voice.locale.text(message))
            first, *spares = voice.ids
            speech = Speech(text, first, settings.rate, settings.volume / 100, "", tuple(spares))
            self._lines_sent += 1
            self._characters_unplayed += len(text)
            voice.speaker.send(Speak(self._lines_sent, (speech,)))

    def tell_failure(self, failure: Failed) -> None:
        self.tell(msg(failure.fault.kind, platform=sys.platform), is_fault=True)

    def tell_choice_of_device(self, probe: Probe, opened: Opened) -> None:
        if opened.is_stand_in:
            self.tell(msg(f"{probe.kind}-will-not-open", given=probe.device), is_fault=True)
        elif not any(probe.device.lower() in name.lower() for name in opened.devices):
            devices = Listing(opened.devices)
            self.tell(msg(f"{probe.kind}-not-found", given=probe.device, devices=devices))

    def wait_until_spoken(self) -> None:
        """Speaking is a check too, and what goes wrong in it is reported."""
        if not (voice := self._voice):
            return
        seconds = ANSWER_SECONDS + SECONDS_A_CHARACTER * self._characters_unplayed
        try:
            while self._lines_played < self._lines_sent:
                self._lines_played = voice.speaker.wait_for(Finished, seconds).number
        except Failed as failure:
            self._voice = None
            self.tell_failure(failure)
        self._characters_unplayed = 0
        packets, voice.speaker.passed_over = voice.speaker.passed_over, []
        for packet in packets:
            if isinstance(packet, VoiceBroken):
                self.tell(msg("voice-broken", voice=packet.voice), is_fault=True)
