"""Decides what happens next, whenever a key, a voice, a device or a timer has news."""

import asyncio
import signal
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from voicegame.audio.process import supervised
from voicegame.audio.process.wire import Duck, Heard
from voicegame.dialogue.conversation import Conversation, Utterance
from voicegame.dialogue.reply import Reply
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.profile.settings import Output
from voicegame.session.device import DeviceState
from voicegame.session.voice_input import VoiceInput
from voicegame.session.voice_output import VoiceOutput
from voicegame.storage.disk_store import DiskStore
from voicegame.terminal.base import Terminal
from voicegame.words import Cue, Msg, msg

REMINDER_SECONDS = 30
PUSH_TO_TALK_SECONDS = 8
LINES_IN_A_PIECE = 10
ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class Session:
    def __init__(
        self,
        conversation: Conversation,
        store: DiskStore,
        open_terminal: Callable[[Output | None], Terminal],
    ) -> None:
        self._conversation = conversation
        self._context = conversation.context
        self._store = store
        self._open_terminal = open_terminal
        self._ears = VoiceInput(self._context, self._notice, self._wake, self._heard)
        self._mouth = VoiceOutput(self._context, self._notice, self._wake, self._ears.send)
        self._news: list[Msg] = []
        self._cues: tuple[Cue, ...] = ()
        self._queued_lines: deque[str] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._switching: asyncio.Task[None] | None = None
        self._lapse: asyncio.TimerHandle | None = None
        self._started = self._input_ended = self._leaving = self._bots_next = False
        self._reading_pause = self._reminded = self._line_began_over_speech = False

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._done: asyncio.Future[None] = self._loop.create_future()
        self._loop.set_exception_handler(self._fail)
        for name in ENDING_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._signalled)
        try:
            # The children start first, and get ready while this process does.
            self._choose_devices()
            if self._context.output in (None, "speech"):
                self._mouth.open()
            supervised.end_unused()
            if self._context.may_listen:
                self._ears.open()
            self._start_terminal()
            try:
                self._wake()
                await self._done
            finally:
                await self._terminal.close()
        finally:
            self._ears.close()
            self._mouth.close()

    def key_pressed(self, *, starts_line: bool) -> None:
        if starts_line:
            self._line_began_over_speech = self._mouth.speaking
        self._mouth.hush()
        self._wake()

    def line_entered(self, text: str) -> None:
        if self._started and not (self._queued_lines or self._switching):
            over_speech = self._line_began_over_speech or self._mouth.speaking
            self._take_line(text, over_speech)
        else:
            self._queued_lines.append(text)
            self._wake()

    def command_key(self, command: str) -> None:
        phrases = self._context.locales[self._context.addressed].phrases
        self.line_entered(phrases.examples(Scope((ALWAYS,))).get(command, command))

    def input_ended(self) -> None:
        self._input_ended = True
        self._wake()

    def completions(self, typed: str) -> list[str]:
        return self._conversation.completions(typed)

    def stop(self) -> None:
        """Leave now. Every move is saved already."""
        if not self._done.done():
            if not self._leaving:
                self._terminal.show(self._conversation.leave())
            self._leaving = True
            self._done.set_result(None)

    def _signalled(self, *_: object) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.stop)

    def _fail(self, _: object, details: dict[str, Any]) -> None:
        if not self._done.done():
            self._done.set_exception(details.get("exception") or RuntimeError(details["message"]))

    def _notice(self, message: Msg) -> None:
        self._news.append(message)
        self._wake()

    def _wake(self) -> None:
        self._loop.call_soon(self._step)

    def _step(self) -> None:
        if self._done.done() or self._switching:
            return
        self._prepare_devices()
        if self._leaving:
            if not self._mouth.speaking:
                self._done.set_result(None)
        elif not self._started:
            self._start_when_ready()
        elif self._news:
            self._carry_out(self._conversation.interrupted(ask_again=not self._ears.fetching))
        elif self._mouth.speaking or self._reading_pause:
            return
        elif self._bots_next:
            self._carry_out(self._conversation.proceed())
        elif self._queued_lines:
            self._take_line(self._queued_lines.popleft(), over_speech=False)
        elif self._input_ended and not self._ears.may_yet_listen:
            self._carry_out(self._conversation.leave())
        elif not (self._timer or self._reminded) and self._mouth.can_speak:
            self._timer = self._loop.call_later(REMINDER_SECONDS, self._remind)

    def _start_terminal(self) -> None:
        self._terminal = self._open_terminal(self._context.output)
        self._news += self._terminal.start(self)

    def _choose_devices(self) -> None:
        for device in (self._mouth, self._ears):
            device.choose(getattr(self._context.settings, device.kind))
            self._context.devices[device.kind] = device.device_names

    def _prepare_devices(self) -> None:
        languages = self._conversation.stage.languages()
        self._choose_devices()
        if self._context.output == "speech" and self._mouth.state is DeviceState.OFF:
            self._mouth.opened_late = True
            self._mouth.open()
        self._mouth.prepare(languages)
        self._ears.prepare(languages)
        self._context.can_speak = self._mouth.can_speak
        self._context.can_listen = self._ears.can_listen
        self._ears.expect(self._conversation.expectation if self._started else None)

    def _start_when_ready(self) -> None:
        """The first question waits for a download, unless somebody is typing already."""
        ears, mouth = self._ears, self._mouth
        if DeviceState.OPENING in (mouth.state, ears.state):
            return
        if ears.fetching and not self._queued_lines:
            if self._news:
                self._present(Reply(), self._take_news())
        elif mouth.can_speak or not ears.loading:
            self._started = True
            self._carry_out(self._conversation.start(), news_first=True)
            # While the greeting is heard, not before it and not when the first answer is due.
            for language in self._conversation.stage.languages():
                self._context.locales[language].load()

    def _take_line(self, text: str, over_speech: bool) -> None:
        self._line_began_over_speech = False
        self._terminal.line_taken()
        if not self._leaving:
            self._mouth.hush()
            self._answer(self._conversation.hear(Utterance(text, over_speech=over_speech)))
            if self._lapse:
                self._lapse.cancel()
            if self._conversation.key_was_pushed:
                self._lapse = self._loop.call_later(PUSH_TO_TALK_SECONDS, self._push_lapsed)

    def _push_lapsed(self) -> None:
        self._conversation.key_was_pushed = False
        self._wake()

    def _heard(self, heard: Heard | Duck) -> None:
        if isinstance(heard, Duck):
            self._mouth.send(heard)
            return
        if self._leaving or (heard.over_speech and self._may_be_an_echo(heard)):
            return
        if heard.command and heard.command.name == "wake":
            self._mouth.hush()
            self._wake()
            return
        if heard.verdict == "unclear":
            reply = self._conversation.hear_unclear()
        else:
            sure = heard.verdict == "sure"
            words = Utterance(
                heard.text, heard.language, sure, heard.over_speech, heard.question, heard.rivals
            )
            reply = self._conversation.hear(words)
        if reply.lines or reply.question or reply.hush:
            self._mouth.hush()
            if heard.verdict != "unclear":
                self._cues = (Cue("heard"),)
                caption = self._context.line(msg("heard", text=heard.text), heard.language)
                self._terminal.show_heard(caption.text)
            self._answer(reply)

    def _may_be_an_echo(self, heard: Heard) -> bool:
        """Short of certain, words that the game is saying itself are taken for its own."""
        return heard.verdict == "unclear" or (
            heard.verdict != "sure" and self._mouth.said(heard.text)
        )

    def _answer(self, reply: Reply) -> None:
        self._reminded = False
        self._carry_out(reply)

    def _remind(self) -> None:
        self._reminded = True
        self._carry_out(self._conversation.remind())

    def _carry_out(self, reply: Reply, *, news_first: bool = False) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._reading_pause = None, False
        self._store.write(reply, self._context.settings)
        # Silent output has no narration to wait for, so bots' turns join the same piece.
        while reply.bots_next and not self._mouth.can_speak and len(reply.lines) < LINES_IN_A_PIECE:
            following = self._conversation.proceed()
            self._store.write(following, self._context.settings)
            reply = reply.followed_by(following)
        self._context.saving_fails = self._store.saving_fails
        self._prepare_devices()
        self._present(reply, self._take_news(), news_first=news_first)
        if reply.think_ahead:
            threading.Thread(target=reply.think_ahead).start()
        self._store.discard(reply.discard)
        self._bots_next, self._leaving = reply.bots_next, reply.leave
        if reply.bots_next and not self._mouth.speaking and not self._mouth.can_speak:
            self._reading_pause = True
            self._timer = self._loop.call_later(
                self._terminal.reading_time(reply), self._read_enough
            )
        self._wake()

    def _read_enough(self) -> None:
        self._timer, self._reading_pause = None, False
        self._wake()

    def _take_news(self) -> list[Msg]:
        news, self._news = [*self._store.news(), *self._news], []
        return news

    def _present(self, reply: Reply, news: list[Msg], *, news_first: bool = False) -> None:
        """News comes in every seated language, and in English when none of them has a voice."""
        languages = self._conversation.stage.languages()
        if news and self._mouth.can_speak and not any(map(self._mouth.has_voice, languages)):
            languages = list(dict.fromkeys([*languages, self._context.locales.english.tag]))
        told = [self._context.line(message, tag) for message in news for tag in languages]
        reply.lines = told + reply.lines if news_first else reply.lines + told
        cues, self._cues = self._cues, ()
        self._mouth.speak([*reply.lines, *reply.question], *cues)
        if self._terminal.suits(self._context.output):
            self._terminal.show(reply)
        else:
            self._switching = asyncio.create_task(self._switch_terminal(reply))

    async def _switch_terminal(self, reply: Reply) -> None:
        await self._terminal.close()
        self._start_terminal()
        self._terminal.show(reply)
        self._switching = None
        self._wake()
