"""The stage in which a game is played, up to the offer of a rematch."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from wcwidth import wcswidth

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.table_words import changed_rules, players_of, rules_of, table_summary
from voicegame.games.base import Choice, Decision, Event
from voicegame.games.talk import Answer, Move, Refusal, Row, Scene
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.statistics import results_of
from voicegame.table import record
from voicegame.table.seats import Setup, name_bots, with_seat
from voicegame.table.table import Table
from voicegame.words import Command, Msg, msg

BRAILLE_CELLS = 40


class Play(Stage):
    def __init__(self, context: Context, table: Table, save_id: str) -> None:
        super().__init__(context)
        self.table = table
        self.save_id = save_id
        self._begun = False
        self._talk = table.game.talk
        self._players = players_of(table.setup)
        self._last_asked = min(self._players.humans, default=None)

    def enter(self) -> None:
        """Only the first time: a menu or a tutorial may lead back here."""
        if not self._begun:
            self._begun = True
            self._think_ahead()
            self._begin()

    def _begin(self) -> None:
        raise NotImplementedError

    def topics(self) -> tuple[str, ...]:
        own = (self.game(), *self._talk.topics(self.table.view))
        return own if self.table.decision else ("after", *own)

    def question(self) -> Question | None:
        if self.table.bot_is_next:
            return None
        decision = self.table.decision
        if decision is None:
            return Question(msg("ask-rematch"), ("yes", "no", "rematch"), lambda: [self._rematch()])
        self._last_asked = decision.seat
        return Question(
            self._talk.question(self._scene(), decision),
            self._talk.expected(decision.kind),
            lambda: [self._move(decision, Move(choice)) for choice in decision.options],
            decision.seat,
            decision.kind,
        )

    def plan(self, command: Command) -> Plan:
        decision = self.table.decision
        match command.name:
            case "turn":
                return self.telling(self._whose_turn())
            case "history":
                return Plan(self._tell_what_happened)
            case "save":
                return Plan(self._save_on_request)
            case "table" if line := self._braille_line():
                return self.telling(line)
            case "undo":
                return self._undo()
            case "yes" | "rematch" if decision is None:
                return self._rematch()
            case "no" if decision is None:
                return Plan(self._leave)
        try:
            meaning = self._talk.interpret(self._scene(), command)
        except Refusal as refusal:
            if self.table.bot_is_next and not refusal.reasons:
                raise Refusal(self._whose_turn()) from None
            raise
        if isinstance(meaning, Answer):
            return Plan(
                lambda: self._narrate(meaning.messages, answering=True), aside=meaning.aside
            )
        assert decision is not None
        return self._move(decision, meaning, for_everyone=command.name == "all-ready")

    def proceed(self) -> None:
        if self.table.bot_is_next:
            self._report(self.table.play_bot())

    def position(self) -> Hashable:
        return len(self.table.log), self.table.decision

    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.table.setup.seats)

    def languages(self) -> list[str]:
        seats = [self._asked_seat(), *sorted(self._players.humans)]
        return list(dict.fromkeys(self._language_of(seat) for seat in seats))

    def switch_language(self, language: str) -> bool:
        seat, setup = self._asked_seat(), self.table.setup
        alone = len(self._players.humans) < 2
        if alone:
            self.context.language = language
        if seat is not None:
            switched = replace(setup.seats[seat], language=None if alone else language)
            self.table.setup = with_seat(setup, seat, switched)
        self._save()
        return alone or seat == min(self._players.humans)

    def game(self) -> str:
        return self.table.setup.game

    def picture(self) -> list[Row]:
        return self._talk.picture(self._scene())

    def past(self) -> list[Msg]:
        return self._talk.recall(self._scene(), 0)

    def rules(self) -> list[Msg]:
        return rules_of(self.table.setup)

    def _scene(self) -> Scene[Any]:
        table = self.table
        return Scene(
            table.view,
            None if table.bot_is_next else table.decision,
            table.log,
            max(table.last_moves.values(), default=0),
            self._players,
            self.context.settings.detail,
            self.context.settings.hints,
        )

    def _asked_seat(self) -> int | None:
        decision = self.table.decision
        return self._last_asked if decision is None or self.table.bot_is_next else decision.seat

    def _language_of(self, seat: int | None) -> str:
        own = None if seat is None else self.table.setup.seats[seat].language
        return own or self.context.language

    def _move(self, decision: Decision, move: Move, *, for_everyone: bool = False) -> Plan:
        return Plan(
            lambda: self._play(move.choice, decision.kind if for_everyone else None),
            self._talk.check(self._scene(), decision, move.choice),
            key=("move", move.choice),
            reason=move.reason,
            ask_first=move.ask_first or move.advice,
            advice=move.advice,
        )

    def _play(self, choice: Choice, for_all_asked: str | None) -> None:
        events = self.table.play(choice)
        while (decision := self.table.decision) and decision.kind == for_all_asked:
            events += self.table.play(choice)
        self._report(events)
        self.context.reply.wipe = self._talk.hides_the_past(self._scene())

    def _report(self, events: list[Event]) -> None:
        # A bot that is only getting ready has nothing to wait for.
        while (due := self.table.decision) and due.kind == "ready" and self.table.bot_is_next:
            events += self.table.play(due.options[0])
        self.context.reply.record += record.event_entries(events)
        self._save()
        self._narrate(self._talk.narrate(self._scene(), events))

    def _narrate(self, messages: Sequence[Msg], *, answering: bool = False) -> None:
        """A player's turn comes in their language; what all must know follows in the others."""
        context = self.context

        def audience(message: Msg) -> tuple[str, bool]:
            own_turn = message.seat in self._players.humans and not answering
            language = self._language_of(message.seat) if own_turn else context.addressed
            return language, message.for_everyone

        for (own, for_everyone), group in groupby(messages, audience):
            run = list(group)
            context.reply.lines += (context.line(message, own) for message in run)
            for other in self.languages() if for_everyone else ():
                asides = (message.as_form("aside").with_cues() for message in run if other != own)
                context.reply.lines += (context.line(aside, other) for aside in asides)

    def _save(self) -> None:
        context = self.context
        context.reply.save = SavedGame(self.save_id, context.language, self.table.snapshot())
        if self.table.decision is None:
            context.reply.results = results_of(self.table)
            context.reply.discard.append(self.save_id)

    def _braille_line(self) -> Msg | None:
        context = self.context
        if context.output != "screen-reader" or context.settings.detail == "full":
            return None
        forms = self._talk.one_line(self._scene())
        return next((form for form in forms if wcswidth(context.text(form)) <= BRAILLE_CELLS), None)

    def _think_ahead(self) -> None:
        if any(seat.bot == "hard" for seat in self.table.setup.seats):
            self.context.reply.think_ahead = partial(self.table.game.prepare, self.table.view)

    def _save_on_request(self) -> None:
        self._save()
        outcome = "not-saved" if self.context.saving_fails else "saved"
        self.context.tell(msg(outcome if self.table.decision else "nothing-to-save"))

    def _whose_turn(self) -> Msg:
        decision = self.table.decision
        return self._players.about(decision.seat, "whose-turn") if decision else msg("game-is-over")

    def _tell_what_happened(self) -> None:
        seat = self._asked_seat()
        since = 0 if seat is None else self.table.last_moves.get(seat, 0)
        self.context.tell(*self._talk.recall(self._scene(), since) or [msg("nothing-happened")])

    def _undo(self) -> Plan:
        if not self.table.can_undo:
            raise Refusal(msg("cannot-undo" if self.table.last_moves else "nothing-to-undo"))

        def take_back() -> None:
            self.table.undo()
            self._save()
            self.context.tell(msg("undone"))

        return Plan(take_back)

    def _rematch(self) -> Plan:
        return Plan(
            lambda: NewGame(self.context, self.table.setup), msg("check-rematch"), "rematch"
        )

    def _leave(self) -> None:
        self.context.tell(msg("goodbye"))
        self.context.reply.leave = True


class NewGame(Play):
    def __init__(self, context: Context, setup: Setup, *, announce: bool = False) -> None:
        setup = replace(setup, seats=name_bots(setup.seats, context.locales.english.manifest.bots))
        super().__init__(context, Table(setup, next(context.seeds)), context.shelf.new_id())
        self._announce = announce

    def _begin(self) -> None:
        setup = self.table.setup
        self.context.reply.record.append(record.start_entry(setup))
        if self._announce:
            self._narrate([table_summary("table-summary", setup), *changed_rules(setup)])
        self._report(list(self.table.log))


class ResumedGame(Play):
    def __init__(self, context: Context, save_id: str, language: str | None = None) -> None:
        saved = context.shelf.take(save_id)
        super().__init__(context, Table.restore(saved.table), saved.id)
        self._table_language = context.locales[language or saved.language].tag

    def _begin(self) -> None:
        context = self.context
        context.language = self._table_language
        context.addressed = self.languages()[0]
        self._save()
        context.tell(table_summary("resumed", self.table.setup), *changed_rules(self.table.setup))
        scene = self._scene()
        result = self._talk.narrate(scene, scene.log[-1:]) if self.table.winners else []
        self._narrate(result or self._talk.catch_up(scene))
