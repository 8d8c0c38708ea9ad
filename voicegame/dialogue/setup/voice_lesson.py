"""The voice lesson: each everyday answer twice, then whether to keep them and to go on learning."""

from dataclasses import dataclass, replace
from functools import partial

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, Problem, msg
from voicegame.core.voice import Example
from voicegame.dialogue.model.actions import Action, Question, Run, Situation, Teaching
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.world import World
from voicegame.dialogue.setup.next_game import leave
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.table.seats import Seat, Setup

TAKES_OF_A_WORD = 2
TRIES_AT_A_TAKE = 4  # then the word is left out, so that nobody is stuck at it
WAYS_OUT = (Common.END_LESSON, Common.NEVER_MIND, Common.STOP, Common.NO, Common.UNDO)


def at_launch(world: World, name: str, game: str) -> Run:
    """For a program that is started for the lesson alone."""
    if not world.state.wanted.microphone:
        raise Problem("cannot-listen")
    world.go_to(Draft(Setup(game, (), {})))
    return partial(begin, name=name, then_leaves=True)


def begin(exchange: Exchange, name: str, *, then_leaves: bool = False) -> Question | None:
    """For the table's game, or else for all. In the person's language, if that is seated."""
    state, who = exchange.state, exchange.state.family.seat_for(name)
    own = (state.language_of(n) for n, seat in enumerate(state.setup.seats) if seat.name == name)
    language = next((tag for tag in own if tag in state.languages), state.languages[0])
    words = []
    for game in [state.setup.game] if state.setup.game else GAMES:
        usual = state.locales[language].phrases.examples(Scope((game, ALWAYS)))
        words += [usual.get(answer, answer).lower() for answer in GAMES[game].everyday_answers]
    exchange.in_language(language).tell(msg("lesson-begins", name=who.name))
    return VoiceLesson(who, language, tuple(dict.fromkeys(words)), then_leaves).go_on(exchange)


@dataclass(frozen=True)
class VoiceLesson:
    """How far it has come. Its takes are only here until the player agrees to keep them."""

    who: Seat
    language: str
    to_say: tuple[str, ...]
    then_leaves: bool  # the program, which was started for the lesson
    takes: tuple[Example, ...] = ()
    bad_takes: int = 0  # in a row
    pointed_out: frozenset[frozenset[str]] = frozenset()  # pairs of words that sound alike

    def go_on(self, exchange: Exchange) -> Question | None:
        if self.to_say:
            return self._ask_for_a_take()
        if not self.takes:
            return self._give_up(exchange)
        from voicegame.profile.likeness import Voice  # it loads numpy

        for one, other in Voice(self.takes).alike():
            if (pair := frozenset((one, other))) not in self.pointed_out:
                told = replace(self, pointed_out=self.pointed_out | {pair})
                again = replace(told._without(other), to_say=(other,))
                alike = msg("lesson-alike", one=_said(one), other=_said(other))
                return self._yes_or_no(alike, again.go_on, told.go_on)
        return self._yes_or_no(msg("lesson-keep"), self._keep, self._give_up)

    def _ask_for_a_take(self) -> Question:
        def answer(_: Situation, command: Command) -> Action | None:
            if command.verb is Common.SKIP:
                return Action(self._skip)
            return Action(self._give_up) if command.verb in WAYS_OUT else None

        word = self.to_say[0]
        is_first = all(take.words != word for take in self.takes)
        return Question(
            msg("lesson-say" if is_first else "lesson-say-again", word=_said(word)),
            (Common.END_LESSON, Common.SKIP),
            answer,
            topics=("lesson",),
            teaching=Teaching(self.language, take=self._take),
        )

    def _take(self, frames: bytes, exchange: Exchange) -> Question | None:
        word = self.to_say[0]
        if frames:
            takes = (*self.takes, Example(word, self.language, frames))
            is_done = sum(take.words == word for take in takes) == TAKES_OF_A_WORD
            to_say = self.to_say[1:] if is_done else self.to_say
            return replace(self, takes=takes, to_say=to_say, bad_takes=0).go_on(exchange)
        if self.bad_takes + 1 == TRIES_AT_A_TAKE:
            return self._skip(exchange)
        exchange.tell(
            msg("lesson-bad-take" if exchange.state.devices.can_learn else "cannot-learn")
        )
        return replace(self, bad_takes=self.bad_takes + 1).go_on(exchange)

    def _skip(self, exchange: Exchange) -> Question | None:
        exchange.tell(msg("lesson-skipped"))
        rest = replace(self._without(self.to_say[0]), to_say=self.to_say[1:], bad_takes=0)
        return rest.go_on(exchange)

    def _without(self, word: str) -> "VoiceLesson":
        return replace(self, takes=tuple(take for take in self.takes if take.words != word))

    def _yes_or_no(self, message: Msg, on_yes: Run, on_no: Run) -> Question:
        """A side trip still, so that no stray move ends it. The new takes help to hear it."""

        def answer(_: Situation, command: Command) -> Action | None:
            if command.verb in (Common.YES, Common.DO_IT):
                return Action(on_yes)
            return Action(on_no) if command.verb in (*WAYS_OUT, Common.SKIP) else None

        teaching = Teaching(self.language, self.takes)
        return Question(message, (Common.YES, Common.NO), answer, teaching=teaching)

    def _keep(self, exchange: Exchange) -> Question:
        exchange.world.store.change_voice(self.who, lambda taught: taught.after_lesson(self.takes))
        done = partial(self._end, told=msg("lesson-done", name=self.who.name))

        def agree(exchange: Exchange) -> None:
            exchange.world.store.change_voice(self.who, partial(with_fields, keeps_learning=True))
            done(exchange)

        return self._yes_or_no(msg("lesson-go-on-learning"), agree, done)

    def _give_up(self, exchange: Exchange) -> Question | None:
        self._end(exchange, msg("lesson-left"))
        return None

    def _end(self, exchange: Exchange, told: Msg) -> None:
        exchange.tell(told)
        if self.then_leaves:
            leave(exchange)


def _said(words: str) -> Msg | str:
    return msg("number", n=int(words)) if words.isdecimal() else words
