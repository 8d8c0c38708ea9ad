"""One input and the reply that is being made to it. An action does its work through this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import groupby
from typing import Any

from voicegame.core.inputs import Input, Spoken
from voicegame.core.messages import Msg
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.reply import Line, Reply
from voicegame.dialogue.output.script import Telling, Viewpoint, telling_of
from voicegame.games.talk import Scene

Tell = Callable[[Scene[Any]], Sequence[Msg]]


class Role(Enum):
    HOST = auto()  # the room's microphone and keyboard
    PLAYER = auto()  # a guest in a browser, who has a seat or is about to take one
    WATCHER = auto()


@dataclass(frozen=True)
class Sender:
    """The host has no seat, and acts for whoever is asked."""

    seat: int | None = None
    role: Role = Role.HOST

    @property
    def is_the_host(self) -> bool:
        return self.role is Role.HOST


@dataclass
class Personal:
    """What is one participant's own, as far as an action may read or change it."""

    language: str = ""  # a page's; the room has the seated ones
    detail: str = "normal"  # a page's; the room has the setting
    latest: Reply = field(default_factory=Reply)  # whose lines or script "repeat" repeats
    being_told: list[Line] = field(default_factory=list)  # the very last lines, whatever they were
    cut_off: list[Line] = field(default_factory=list)  # by "pause", and told again on "continue"
    steps_back: int = 0  # through the history
    reasons: tuple[Msg, ...] = ()  # why the last input was refused or changed
    asked_to_join_at: object = None  # the table's position then
    seat_given: int | None = None  # until the guest has been put in it
    heard: tuple[Msg, ...] = ()  # the last input's words, and what was made of them


@dataclass(frozen=True)
class Exchange:
    world: World
    sender: Sender
    own: Personal
    language: str  # of the room's lines
    given: Input = field(default_factory=Input)  # a bare Input when the game speaks unasked
    reply: Reply = field(default_factory=Reply)

    @property
    def state(self) -> State:
        return self.world.state

    @property
    def was_spoken(self) -> bool:
        return isinstance(self.given, Spoken)

    def in_language(self, language: str) -> "Exchange":
        return replace(self, language=language)

    def line(self, message: Msg) -> Line:
        state, wording = self.state, self.world.wording
        detail, single_keys = state.settings.detail, state.keys_act_at_once
        return wording.line(message, self.language, detail, single_keys=single_keys)

    def tell(self, *messages: Msg) -> None:
        """For the sender, but for the messages that are marked as everyone's."""
        for for_everyone, run in groupby(messages, lambda message: message.for_everyone):
            group = list(run)
            self.tell_the_room(*group)
            self.tell_the_pages(*group, for_everyone=for_everyone)
            if for_everyone:
                self.tell_other_languages(group)

    def tell_everyone(self, *messages: Msg) -> None:
        self.tell(*map(Msg.to_everyone, messages))

    def tell_the_room(self, *messages: Msg) -> None:
        self.reply.lines += map(self.line, messages)

    def tell_the_pages(self, *messages: Msg, for_everyone: bool = True) -> None:
        self.reply.script += (telling_of(m, for_everyone=for_everyone) for m in messages)

    def tell_other_languages(self, messages: Sequence[Msg]) -> None:
        """The first language is that of the next question, and so comes last."""
        for language in reversed(self.state.languages):
            if language != self.language:
                self.in_language(language).tell_in_one_line(messages, self.state.settings.detail)

    def tell_in_one_line(self, messages: Sequence[Msg], detail: str) -> None:
        """For the room, as for somebody who looks on."""
        wording = self.world.wording
        asides = (message.as_form(message.form or "aside") for message in messages)
        lines = [wording.line(aside, self.language, detail, single_keys=False) for aside in asides]
        for language, run in groupby(lines, lambda line: line.language):
            own = list(run)
            text, is_slow = " ".join(line.text for line in own), any(one.is_slow for one in own)
            self.reply.lines.append(Line(text, language, is_slow=is_slow))

    def narrate(self, scene: Scene[Any], tell: Tell) -> None:
        """Line by line in this language, and on each page."""
        self.tell_the_room(*tell(scene))
        self.narrate_to_the_pages(scene, tell)

    def narrate_to_the_pages(self, scene: Scene[Any], tell: Tell) -> None:
        self.reply.script.append(Telling(lambda view: tell(scene_from(view, scene)), True))

    def sum_up(self, *messages: Msg) -> None:
        """For a braille line, what matters most first."""
        if self.state.braille:
            wording, language = self.world.wording, self.state.languages[0]
            self.reply.gist = [wording.gist(message, language) for message in messages]


def scene_from(viewpoint: Viewpoint, scene: Scene[Any]) -> Scene[Any]:
    """As one guest hears it, who is the only person to be spoken to."""
    seat = viewpoint.seat
    own = frozenset(() if seat is None else (seat,))
    players = replace(scene.players, humans=own, you=seat, followed=scene.players.humans)
    return replace(scene, players=players, detail=viewpoint.detail)
