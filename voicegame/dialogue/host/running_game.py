"""A game as the host runs it: who is asked, what is saved, and what is told after each move."""

from collections.abc import Sequence
from typing import Any

from voicegame.core.inputs import Role
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.commentary import Commentary
from voicegame.dialogue.host.finale import finale
from voicegame.dialogue.host.narrator import narrate, tell_everyone, tell_lead_in
from voicegame.dialogue.reply import Audience
from voicegame.dialogue.table_words import players_of
from voicegame.games.base import Choice, Decision, Event
from voicegame.games.talk import Manner, Move, Players, Scene, blind_choice
from voicegame.profile.profile import results_of, results_of_leavers
from voicegame.profile.saved_game import SavedGame
from voicegame.table import record
from voicegame.table.seats import Setup
from voicegame.table.table import Table

MOVES_IN_A_REAL_BREAK = 6  # that other people make while somebody is away


class RunningGame:
    def __init__(self, context: Context, table: Table, save_id: str) -> None:
        self.table, self.save_id = table, save_id
        self._context = context
        self._commentary = Commentary(context, table)
        self._moves_when_allowed: dict[int, int] | None = None
        self._moves = 0  # by people, since the launch
        self._left_after: dict[int, int] = {}  # by seat: that count when its person left
        self._last_asked = min(self.players.humans, default=None)

    @property
    def players(self) -> Players:
        return players_of(self.table.setup)

    @property
    def asking(self) -> Decision | None:
        """The decision that waits for a person, and not for a bot or the game itself."""
        decision, table = self.table.decision, self.table
        if decision is None or table.bot_is_next:
            return None
        is_automatic = decision.kind in self._context.settings.automatic
        return None if is_automatic and decision.kind in table.game.chores else decision

    @property
    def only_bots_are_left(self) -> bool:
        table = self.table
        still_in = (seat for seat in self.players.humans if not table.game.is_out(table.view, seat))
        return table.decision is not None and next(still_in, None) is None

    def asked_seat(self) -> int | None:
        """The person who is asked, or who last was."""
        if self.asking:
            self._last_asked = self.asking.seat
        people = self.players.humans
        return self._last_asked if self._last_asked in people else min(people, default=None)

    def languages(self) -> list[str]:
        seats = [self.asked_seat(), *sorted(self.players.humans)]
        return list(dict.fromkeys(map(self._language_of, seats)))

    def scene(self) -> Scene[Any]:
        table, settings = self.table, self._context.settings
        return Scene(
            view=table.view,
            decision=self.asking,
            log=table.log,
            last_human_move=max(table.last_moves.values(), default=0),
            players=self.players,
            detail=settings.detail,
            hints=settings.hints,
            may_look_again=table.last_moves == self._moves_when_allowed,
        )

    def reseat(self, setup: Setup) -> None:
        """A newcomer earns the table another look, and so does a return after a real break."""
        table = self.table
        for index, (before, after) in enumerate(zip(table.setup.seats, setup.seats, strict=True)):
            if after.bot and not before.bot:
                self._left_after[index] = self._moves
            elif before.bot and not after.bot:
                is_new = all(handover.person != after.person for handover in table.handovers)
                missed = self._moves - self._left_after.get(index, 0)
                if is_new or missed >= MOVES_IN_A_REAL_BREAK:
                    self.allow_another_look()
        table.reseat(setup)

    def allow_another_look(self) -> None:
        """Until a person next moves."""
        self._moves_when_allowed = dict(self.table.last_moves)

    def saved_game(self) -> SavedGame:
        return SavedGame(self.save_id, self._context.language, self.table.snapshot())

    def save(self, exchange: Exchange) -> None:
        exchange.reply.save = self.saved_game()
        if self.table.decision is None:
            exchange.reply.results = [
                *results_of(self.table).values(),
                *results_of_leavers(self.table),
            ]
            exchange.reply.discard.append(self.save_id)

    def play(self, exchange: Exchange, move: Move) -> None:
        """A person's move."""
        table, decision = self.table, self.table.decision
        assert decision is not None
        self._commentary.after_an_answer()
        self._moves += 1
        events = table.play(move.choice)
        is_for_all = move.manner is Manner.FOR_EVERYONE and exchange.given.sender.role is Role.HOST
        while is_for_all and self._is_next(decision.kind):
            events += table.play(move.choice)
        if move.manner is Manner.ALL_THAT_ARE_OWED:
            events += self._do_chores(decision)
        for choice in move.then:
            if self._is_next(decision.kind, decision.seat):
                events += table.play_unasked(choice)
        self.report(self._turning_to(exchange, decision.seat), events)
        exchange.reply.wipe = table.game.talk.hides_the_past(self.scene())

    def proceed(self, exchange: Exchange) -> None:
        """A bot's turn, or a person's chores."""
        decision = self.table.decision
        if self.table.bot_is_next:
            self.report(exchange, self.table.play_bot())
        elif decision and not self.asking:
            exchange = self._turning_to(exchange, decision.seat)
            exchange.tell(*self.table.game.lead_in(self.scene(), decision))
            self.report(exchange, self._do_chores(decision))

    def skip(self, exchange: Exchange) -> None:
        """Let the bots play until it is a person's game again, and tell only how that ends."""
        events = []
        while self.only_bots_are_left:
            events += self.table.play_bot()
        self._keep(exchange, events)
        landmarks = [n for n, e in enumerate(events) if isinstance(e, self.table.game.landmarks)]
        # A bot that begins a tournament's next game is playing against people again.
        since = max(landmarks, default=len(events)) + 1
        self.tell(exchange, [*(events[n] for n in landmarks), *events[since:]])
        self.give_gist(exchange, self.table.game.gist(self.scene(), events[-1:]))

    def report(self, exchange: Exchange, events: list[Event]) -> None:
        """Record, save and tell what has just happened."""
        table = self.table
        while table.bot_is_next and any(map(self._is_next, table.game.formalities)):
            events += table.play(self._blind_choice())
        self._keep(exchange, events)
        self.tell(exchange, events)
        scene = self.scene()
        if table.decision and not table.bot_is_next:
            next_up = self._turning_to(exchange, table.decision.seat)
            self._commentary.add(next_up, self.languages(), scene)
            if decision := scene.decision:
                tell_lead_in(next_up, scene, lambda seen: table.game.lead_in(seen, decision))
        elif table.decision is None and events:
            self._tell_finale(exchange, finale(self._context, table, scene))
        elif self.only_bots_are_left and self._has_a_person(events):
            self.offer_to_skip(exchange)
        # While bots play, a braille line follows them; then it sums up all since a person moved.
        latest = table.log[scene.last_human_move :] if scene.decision else events
        self.give_gist(exchange, table.game.gist(scene, latest))

    def tell(self, exchange: Exchange, events: Sequence[Event]) -> None:
        talk = self.table.game.talk
        narrate(exchange, self.languages(), self.scene(), lambda s: talk.narrate(s, events))

    def offer_to_skip(self, exchange: Exchange) -> None:
        """A pipe has its bots' turns at once, before any answer could come."""
        if self._context.devices.can_speak or self._context.launch.on_terminal:
            tell_everyone(exchange, self.languages(), msg("only-bots-left"))

    def give_gist(self, exchange: Exchange, messages: Sequence[Msg]) -> None:
        if self._context.braille:
            exchange.in_language(self.languages()[0]).sum_up(*messages)

    def _keep(self, exchange: Exchange, events: list[Event]) -> None:
        exchange.reply.record += record.event_entries(events)
        self.save(exchange)
        if events and self.table.decision is None:
            self._context.evening.count(self.table.setup, self.table.winners)

    def _tell_finale(self, exchange: Exchange, messages: list[Msg]) -> None:
        """Each language has its part in one go, and that of the next question comes last."""
        for language in reversed(self.languages()):
            exchange.to(Audience(language)).tell(
                *(
                    message
                    for message in messages
                    if message.for_everyone or self._language_of(message.seat) == language
                )
            )

    def _do_chores(self, decision: Decision) -> list[Event]:
        events = []
        while self._is_next(decision.kind, decision.seat):
            events += self.table.play_unasked(self._blind_choice())
        return events

    def _blind_choice(self) -> Choice:
        assert self.table.decision is not None
        return blind_choice(self.table.log, self.table.decision.options)

    def _is_next(self, kind: str, seat: int | None = None) -> bool:
        decision = self.table.decision
        return decision is not None and decision.kind == kind and seat in (None, decision.seat)

    def _has_a_person(self, events: Sequence[Event]) -> bool:
        return any(getattr(event, "seat", None) in self.players.humans for event in events)

    def _turning_to(self, exchange: Exchange, seat: int) -> Exchange:
        return exchange.to(Audience(self._language_of(seat)))

    def _language_of(self, seat: int | None) -> str:
        own = None if seat is None else self.table.setup.seats[seat].language
        return self._context.locales[own or self._context.language].tag
