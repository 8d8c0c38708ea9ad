"""The microphone and the speaker together, as the session sees them."""

from collections.abc import Sequence

from msgspec.structs import replace

from voicegame.audio.process import launch
from voicegame.audio.process.wire import Duck, Heard, Woken
from voicegame.core.sounds import Cue
from voicegame.dialogue.model.devices import DeviceStatus, Wanted
from voicegame.dialogue.output.reply import Reply
from voicegame.language.locales import Locales
from voicegame.profile.settings import Settings
from voicegame.session.device import DeviceState
from voicegame.session.ports import AudioEvents, Readiness
from voicegame.session.voice_input import VoiceInput
from voicegame.session.voice_output import VoiceOutput
from voicegame.understanding.open_question import OpenQuestion


class AudioDevices:
    def __init__(self, locales: Locales, settings: Settings, wanted: Wanted) -> None:
        self._locales = locales
        self._settings = settings
        self._wanted = wanted

    def open(self, events: AudioEvents) -> None:
        self._events = events
        tell, changed = events.notice, events.devices_changed
        self._input = VoiceInput(self._locales, tell=tell, changed=changed, heard=self._heard)
        self._voice = VoiceOutput(
            self._locales, tell=tell, changed=changed, to_listener=self._input.send
        )
        self._choose_devices()
        self._voice.serve(self._wanted)
        launch.end_unused()
        self._input.switch(on=self._wanted.microphone)

    def close(self) -> None:
        self._input.close()
        self._voice.close()

    @property
    def status(self) -> DeviceStatus:
        return DeviceStatus(
            can_speak=self._can_speak,
            can_listen=self._input.can_listen,
            can_learn=self._input.can_learn,
            voices=dict(self._voice.voices),
            microphones=self._input.device_names,
            speakers=self._voice.device_names,
        )

    @property
    def readiness(self) -> Readiness:
        if DeviceState.OPENING in (self._voice.state, self._input.state):
            return Readiness.WAITING
        if self._input.fetching:
            return Readiness.DOWNLOADING
        # A model can load while the greeting is spoken. A printed question would come too soon.
        is_ready = self._can_speak or not self._input.is_loading
        return Readiness.READY if is_ready else Readiness.WAITING

    @property
    def speaking(self) -> bool:
        return self._voice.speaking

    @property
    def narrating(self) -> bool:
        return self._voice.narrating

    @property
    def may_yet_listen(self) -> bool:
        return self._input.may_yet_listen

    def prepare(self, settings: Settings, wanted: Wanted, languages: Sequence[str]) -> None:
        self._settings, self._wanted = settings, wanted
        self._choose_devices()
        self._voice.serve(wanted)
        self._input.switch(on=wanted.microphone)
        self._voice.prepare(languages, settings)
        self._input.prepare(languages)

    def listen_for(self, question: OpenQuestion | None) -> None:
        self._input.listen_for(question, talk_over=self._settings.talk_over)

    def speak(self, reply: Reply, first: Sequence[Cue] = ()) -> None:
        if self._can_speak:
            self._voice.speak(reply, first, self._settings)
        elif self._wanted.effects:
            cues = (cue for line in (*reply.lines, *reply.question) for cue in line.cues)
            self._voice.play([*first, *cues], self._settings)

    def signal(self, cue: Cue) -> None:
        audible = replace(self._settings, effects=self._settings.effects or Settings().effects)
        self._voice.play([cue], audible)

    def hush(self) -> None:
        self._voice.hush()

    def could_echo(self, words: str, seconds_ago: float) -> bool:
        return self._voice.could_echo(words, seconds_ago)

    @property
    def _can_speak(self) -> bool:
        return self._wanted.speech and self._voice.state is DeviceState.OPEN

    def _choose_devices(self) -> None:
        self._voice.choose(self._settings.speaker)
        self._input.choose(self._settings.microphone)

    def _heard(self, packet: Heard | Woken | Duck) -> None:
        match packet:
            case Heard():
                self._events.heard(packet.speech)
            case Woken():
                self._events.woken()
            case Duck():
                self._voice.send(packet)
