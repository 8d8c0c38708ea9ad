"""Decides what happens next, whenever a key, a voice, a device or a timer has news.

Every event ends by scheduling `_step`, which looks at the phase and does the one thing that is
due. Every reply passes through `_carry_out`: stored first, then told, and it sets the next phase.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto

from voicegame.core.commands import Command
from voicegame.core.inputs import (
    Certainty,
    Input,
    Key,
    KeyUse,
    Missed,
    NamedKey,
    Pressed,
    Spoken,
    Typed,
)
from voicegame.core.messages import Msg, Problem, msg
from voicegame.core.sounds import HEARD, LISTENING, Cue
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.input.keys import key_use
from voicegame.dialogue.listening import open_question, to_listen_for
from voicegame.dialogue.model.state import Microphone, State
from voicegame.dialogue.output.reply import Line, Reply
from voicegame.language.locales import Locale
from voicegame.session.ports import Audio, Display, Guests, Readiness, Writer
from voicegame.session.reader_echo import ReaderEcho
from voicegame.session.timer import Scheduler, Timer
from voicegame.understanding import typing_help
from voicegame.understanding.open_question import OpenQuestion

REMINDER_SECONDS = 30
PUSH_TO_TALK_SECONDS = 8
LINES_IN_A_PIECE = 10
log = logging.getLogger(__name__)


class Phase(Enum):
    STARTING = auto()  # the devices are getting ready, and nothing has been asked
    ASKING = auto()
    REMINDED = auto()  # still asking, and the one reminder has been given
    READING = auto()  # bots are next, once there has been time to read what they last did
    BOTS_NEXT = auto()  # as soon as the narration ends
    LEAVING = auto()  # the goodbye is being said
    ENDED = auto()


class Session:
    def __init__(
        self,
        conversation: Conversation,
        *,
        writer: Writer,
        audio: Audio,
        display: Display,
        guests: Guests,
        scheduler: Scheduler,
        when_ended: Callable[[], None],
    ) -> None:
        self.phase = Phase.STARTING
        self._conversation = conversation
        self._world, self._participants = conversation.world, conversation.participants
        self._writer = writer
        self._audio = audio
        self._display = display
        self._guests = guests
        self._scheduler = scheduler
        self._when_ended = when_ended
        self._news: list[Msg] = []
        # Keyboard input that came too early. None stands for the end of the input.
        self._waiting: deque[Typed | Key | Pressed | None] = deque()
        self._line_began_over_speech = False
        self._reader_echo = ReaderEcho()
        self._reminder = Timer(scheduler, self._remind)
        self._reading_time = Timer(scheduler, self._read_enough)
        self._push_to_talk = Timer(scheduler, self._push_lapsed)

    # News from the keyboard.

    def key_pressed(self, *, starts_line: bool) -> None:
        if starts_line:
            self._line_began_over_speech = self._audio.speaking
        self._audio.hush()
        self._reader_echo.stopped()
        self._schedule_step()

    def line_entered(self, text: str) -> None:
        over_speech = self._line_began_over_speech or self._audio.speaking
        self._line_began_over_speech = False
        self._take_or_queue(Typed(text, over_speech=over_speech))

    def command_key(self, command: Command) -> None:
        self._take_or_queue(Key(command))

    def single_key(self, key: str | NamedKey) -> None:
        self._line_began_over_speech = False
        self._take_or_queue(Pressed(key))

    def key_use(self) -> KeyUse:
        return key_use(self._participants.situation(), self._participants.room.keys)

    def input_ended(self) -> None:
        self._waiting.append(None)
        self._schedule_step()

    def completions(self, typed: str) -> list[str]:
        question = open_question(self._participants.situation(), self._locale.tag)
        return typing_help.completions(typed, self._locale, question)

    def stop(self) -> None:
        """Leave now, without waiting for the goodbye to be spoken."""
        if self.phase not in (Phase.LEAVING, Phase.ENDED):
            reply = self._conversation.leave()
            self._display.show(reply, self._state.look)
            self._guests.show(reply)
        self._end()

    # News from the audio devices.

    def notice(self, message: Msg) -> None:
        self._news.append(message)
        self._schedule_step()

    def devices_changed(self) -> None:
        self._schedule_step()

    def woken(self) -> None:
        self._audio.hush()
        self._schedule_step()

    def heard(self, speech: Spoken | Missed) -> None:
        if not self.is_in_conversation:
            return
        if (believed := self._unless_an_echo(speech)) is None:
            log.info("Taken for an echo: %r", speech.text)
            return
        conversation = self._conversation
        was_pushed = self._state.microphone is Microphone.PUSHED
        is_a_take = self._participants.situation().wants_a_take
        reply = conversation.take(believed)
        if not (reply.lines or reply.question or reply.hush):
            if not was_pushed:
                self._schedule_step()
                return
            reply = conversation.ask_again()
        self._audio.hush()
        if isinstance(speech, Missed) or is_a_take:
            self._carry_out(reply)
            return
        # A screen reader would read the caption out, for an open microphone to hear again.
        if was_pushed or not self._state.is_read_aloud:
            caption = msg("heard", text=speech.text)
            self._display.show_heard(self._lines_for([caption], [speech.language])[0].text)
        self._carry_out(reply, first=[Cue(HEARD)])

    # News from guests' pages.

    @property
    def is_in_conversation(self) -> bool:
        return self.phase not in (Phase.STARTING, Phase.LEAVING, Phase.ENDED)

    def guest_sent(self, given: Input) -> None:
        """Whoever plays in the room must hear the narration out, so a new one waits its turn."""
        reply = self._conversation.take(given)
        if reply.is_private:
            self._writer.write(reply, self._state.settings)
            self._guests.show(reply)
            return
        if reply.hush or self._guests.has_every_person or not self._audio.narrating:
            self._audio.hush()
        self._carry_out(reply)

    # The loop.

    def _schedule_step(self) -> None:
        self._scheduler.call_soon(self._step)

    def _step(self) -> None:
        if self.phase is Phase.ENDED:
            return
        self._prepare_devices()
        match self.phase:
            case Phase.STARTING:
                self._start_when_ready()
            case Phase.LEAVING:
                if not self._audio.speaking:
                    self._end()
            case _ if self._news:
                # Progress comes often, and the question after each piece of it would be tiresome.
                downloading = self._audio.readiness is Readiness.DOWNLOADING
                conversation = self._conversation
                reply = conversation.say_nothing() if downloading else conversation.ask_again()
                self._carry_out(reply, then=self._phase_if_asking())
            case _ if self._audio.speaking:
                pass
            case Phase.BOTS_NEXT:
                self._carry_out(self._conversation.proceed())
            case Phase.ASKING | Phase.REMINDED:
                self._await_answer()

    def _start_when_ready(self) -> None:
        """The first question waits for a download, unless somebody is typing already."""
        readiness = self._audio.readiness
        if readiness is Readiness.DOWNLOADING and not any(self._waiting):
            if self._news:
                self._present(Reply(lines=self._take_news()))
        elif readiness is not Readiness.WAITING:
            news = self._take_news()
            reply = self._conversation.start()
            reply.lines[:0] = news
            self._carry_out(reply)

    def _await_answer(self) -> None:
        if self._waiting and (typed := self._waiting[0]):
            self._waiting.popleft()
            self._take_from_keyboard(typed)
        elif self._waiting and not (self._audio.may_yet_listen or self._world.sharing.invitation):
            self._carry_out(self._conversation.leave())
        elif self._is_reminder_wanted():
            self._reminder.start(REMINDER_SECONDS)

    def _is_reminder_wanted(self) -> bool:
        """A printed question stays on the screen, and needs none."""
        is_first = self.phase is Phase.ASKING and not self._reminder.is_running
        return is_first and self._audio.status.can_speak

    def _take_or_queue(self, given: Typed | Key | Pressed) -> None:
        if self.phase is Phase.STARTING or self._waiting:
            self._waiting.append(replace(given, over_speech=False))
            self._schedule_step()
        else:
            self._take_from_keyboard(given)

    def _take_from_keyboard(self, given: Typed | Key | Pressed) -> None:
        self._display.line_taken()
        if self.phase in (Phase.LEAVING, Phase.ENDED):
            return
        self._audio.hush()
        self._reader_echo.stopped()
        self._carry_out(self._conversation.take(given))
        if self._state.microphone is Microphone.PUSHED:
            self._audio.signal(Cue(LISTENING))
            self._push_to_talk.start(PUSH_TO_TALK_SECONDS)

    def _unless_an_echo(self, speech: Spoken | Missed) -> Spoken | Missed | None:
        """Short of certain, words that the game is saying itself are taken for its own."""
        question = self._open_question()
        # A take that came too early is asked for again, unless the word is still being asked for.
        is_owed_a_reply = question.is_a_lesson and not self._audio.speaking
        if (
            speech.over_speech
            and not is_owed_a_reply
            and (
                isinstance(speech, Missed)
                or (
                    speech.certainty is not Certainty.SURE
                    and self._audio.could_echo(speech.text, speech.seconds)
                )
            )
        ):
            return None
        return self._reader_echo.weigh(speech, question, self._locale, self._scheduler.time())

    def _remind(self) -> None:
        self._carry_out(self._conversation.remind(), then=Phase.REMINDED)

    def _read_enough(self) -> None:
        self.phase = Phase.BOTS_NEXT
        self._schedule_step()

    def _push_lapsed(self) -> None:
        if self._state.microphone is Microphone.PUSHED:
            self._world.change(microphone=Microphone.ON)
            self.notice(msg("heard-nothing"))

    def _phase_if_asking(self) -> Phase:
        return Phase.REMINDED if self.phase is Phase.REMINDED else Phase.ASKING

    def _end(self) -> None:
        if self.phase is not Phase.ENDED:
            self.phase = Phase.ENDED
            self._reminder.cancel()
            self._reading_time.cancel()
            self._when_ended()

    # Carrying a reply out.

    def _carry_out(
        self, reply: Reply, *, first: Sequence[Cue] = (), then: Phase = Phase.ASKING
    ) -> None:
        """`then` is the phase to be in if the reply leaves a question open."""
        self._reminder.cancel()
        self._reading_time.cancel()
        self.phase = then
        self._writer.write(reply, self._state.settings)
        self._prepare_devices()
        is_silent = not self._audio.status.can_speak
        # Silent output has no narration to wait for, so bots' turns join the same piece.
        while is_silent and reply.bots_next and len(reply.lines) < LINES_IN_A_PIECE:
            following = self._conversation.proceed()
            self._writer.write(following, self._state.settings)
            reply = reply.followed_by(following)
        reply.lines += self._take_news()
        self._present(reply, first)
        self._writer.discard(reply.discard)
        if reply.think_ahead:
            threading.Thread(target=reply.think_ahead).start()
        if reply.leave:
            self.phase = Phase.LEAVING
        elif reply.bots_next and is_silent:
            self.phase = Phase.READING
            self._reading_time.start(self._display.reading_time(reply))
        elif reply.bots_next:
            self.phase = Phase.BOTS_NEXT
        self._read_languages()
        self._schedule_step()

    def _present(self, reply: Reply, first: Sequence[Cue] = ()) -> None:
        self._audio.speak(reply, first)
        self._listen()
        self._display.show(reply, self._state.look)
        self._guests.show(reply)
        if self._state.is_read_aloud:
            texts = [*(line.text for line in (*reply.lines, *reply.question)), reply.prompt]
            self._reader_echo.printed(" ".join(texts), self._locale, self._scheduler.time())

    @property
    def _state(self) -> State:
        return self._world.state

    def _open_question(self) -> OpenQuestion:
        return to_listen_for(
            self._participants.situation(), self._participants.room.question_number
        )

    def _lines_for(self, messages: Sequence[Msg], languages: Sequence[str]) -> list[Line]:
        """News from outside the game, such as a device that has failed."""
        detail, single_keys = self._state.settings.detail, self._state.keys_act_at_once
        return [
            self._world.wording.line(message, tag, detail, single_keys=single_keys)
            for message in messages
            for tag in ([message.language] if message.language in languages else languages)
        ]

    @property
    def _locale(self) -> Locale:
        return self._state.locales[self._state.languages[0]]

    def _prepare_devices(self) -> None:
        self._audio.prepare(self._state.settings, self._state.wanted, self._state.languages)
        self._world.change(devices=self._audio.status)
        self._listen()

    def _listen(self) -> None:
        if self.phase is Phase.STARTING:
            self._audio.listen_for(None)
        else:
            question = self._open_question()
            self._audio.listen_for(replace(question, has_been_put=not self._audio.narrating))

    def _read_languages(self) -> None:
        """Phrases are slow to read, so that is done while the greeting is heard, not before."""
        locales = self._state.locales
        for tag in dict.fromkeys([*self._state.languages, self._state.language]):
            try:
                locales[tag].load()
            except Problem as problem:
                locales.use_english_for(tag)
                self._world.state = replace(
                    self._state
                )  # so that its languages are worked out anew
                self._news += [problem.message, msg("english-instead", tag=tag)]

    def _take_news(self) -> list[Line]:
        """News comes in every seated language, and in English when none of them has a voice."""
        news, self._news = [*self._writer.news(), *self._news], []
        languages, status = self._state.languages, self._audio.status
        if status.can_speak and not any(map(status.voices.get, languages)):
            languages = list(dict.fromkeys([*languages, self._state.locales.english.tag]))
        return self._lines_for(news, languages)
