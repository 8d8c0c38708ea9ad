"""One game in progress: the only owner of its secret state."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from voicegame.games.base import Choice, Decision, End, Event
from voicegame.games.catalogue import GAMES
from voicegame.games.chance import Chance
from voicegame.table.record import Entry, event_entries, start_entry, undo_entry
from voicegame.table.seats import Seat, Setup


class LastMove(Struct, frozen=True):
    """A person's latest move, with all that is needed to go back to just before it."""

    seat: int
    choice: Choice
    was_spoken: bool
    state: Any
    log_length: int
    drawn: int
    bots_drawn: int
    last_moves: dict[int, int]
    must_mix: bool


class TakenBack(Struct, frozen=True):
    """What a take-back removed from the log. The record still has it."""

    seat: int
    log_length: int
    entries: list[Entry]


class Handover(Struct, frozen=True):
    """A seat went from a person to a bot, or the other way."""

    seat: int
    log_length: int
    person: str | None  # who had it until then: empty if nameless, and None for a bot


class Snapshot(Struct, frozen=True):
    """A table as plain data. Bots remember through the log, so their memories are in it too."""

    setup: Setup
    seed: str
    drawn: int
    bots_drawn: int
    state: Any
    log: list[Any]
    last_moves: dict[int, int]
    last_move: LastMove | None
    handovers: tuple[Handover, ...]
    taken_back: tuple[TakenBack, ...]
    must_mix: bool
    had_a_second_try: bool


class Table:
    def __init__(self, setup: Setup, seed: str) -> None:
        self.setup = setup
        self.seed = seed
        self.game = GAMES[setup.game]
        self._chance = Chance(f"{seed}/game")
        # Bots draw from a stream of their own, so that their whims never change the dice.
        self._bots_chance = Chance(f"{seed}/bots")
        self._state, self.log = self.game.rules.start(
            len(setup.seats), setup.first, setup.rules, self._chance
        )
        self.decision: Decision | None = self.game.rules.decision(self._state)
        # For each person, where in the log their last move's events begin.
        self.last_moves: dict[int, int] = {}
        self.last_move: LastMove | None = None
        self.handovers: tuple[Handover, ...] = ()
        self.taken_back: tuple[TakenBack, ...] = ()
        self._must_mix = False  # a move that was taken back has shown what is hidden again
        # A typed or tapped move, which cannot have been misheard, was taken back after a look.
        self.had_a_second_try = False

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Table":
        table = cls(snapshot.setup, snapshot.seed)
        table._chance.drawn, table._bots_chance.drawn = snapshot.drawn, snapshot.bots_drawn
        table._set_state(msgspec.convert(snapshot.state, table.game.state_type))
        table.log = msgspec.convert(snapshot.log, table.game.log_type)
        if move := snapshot.last_move:
            state = msgspec.convert(move.state, table.game.state_type)
            table.last_move = replace(move, state=state)
        table.last_moves, table.handovers = dict(snapshot.last_moves), snapshot.handovers
        table.taken_back, table._must_mix = snapshot.taken_back, snapshot.must_mix
        table.had_a_second_try = snapshot.had_a_second_try
        return table

    def snapshot(self) -> Snapshot:
        move = self.last_move
        return Snapshot(
            self.setup,
            self.seed,
            self._chance.drawn,
            self._bots_chance.drawn,
            msgspec.to_builtins(self._state),
            msgspec.to_builtins(self.log),
            dict(self.last_moves),
            move and replace(move, state=msgspec.to_builtins(move.state)),
            self.handovers,
            self.taken_back,
            self._must_mix,
            self.had_a_second_try,
        )

    @property
    def view(self) -> Any:
        return self.game.rules.view(self._state)

    @property
    def bot_is_next(self) -> bool:
        return self.decision is not None and self.setup.seats[self.decision.seat].bot is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.log[-1].winners if isinstance(self.log[-1], End) else ()

    def record(self) -> list[Entry]:
        """The game's record so far, less the asks."""
        entries, start = [start_entry(self.setup)], 0
        for undone in self.taken_back:
            entries += [*event_entries(self.log[start : undone.log_length]), *undone.entries]
            entries.append(undo_entry(undone.seat, len(undone.entries)))
            start = undone.log_length
        return entries + event_entries(self.log[start:])

    def reseat(self, setup: Setup) -> None:
        """Go on with other players in the same seats."""
        for index, (before, after) in enumerate(zip(self.setup.seats, setup.seats, strict=True)):
            if bool(before.bot) != bool(after.bot):
                self.handovers += (Handover(index, len(self.log), _holder(before)),)
                if self.last_move and self.last_move.seat == index:
                    self.last_move = None
        self.setup = setup

    def events_by_holder(self, seat: int) -> dict[str | None, list[Event]]:
        """The log, shared out among those who have had this seat, named as in a Handover."""
        present = Handover(seat, len(self.log), _holder(self.setup.seats[seat]))
        shares: dict[str | None, list[Event]] = {}
        start = 0
        for handover in (*(h for h in self.handovers if h.seat == seat), present):
            shares.setdefault(handover.person, []).extend(self.log[start : handover.log_length])
            start = handover.log_length
        return shares

    def own_events(self, seat: int) -> list[Event]:
        """What happened while its present holder had this seat."""
        return self.events_by_holder(seat)[_holder(self.setup.seats[seat])]

    def play(self, choice: Choice, *, was_spoken: bool = False) -> list[Event]:
        """A move of its own. If it is a person's, it becomes the one that can be taken back."""
        if not self.decision or choice not in self.decision.options or self.bot_is_next:
            return self.play_on(choice)
        seat, start = self.decision.seat, len(self.log)
        self.last_move = LastMove(
            seat,
            choice,
            was_spoken,
            self._state,
            start,
            self._chance.drawn,
            self._bots_chance.drawn,
            self.last_moves,
            self._must_mix,
        )
        self.last_moves = {**self.last_moves, seat: start}
        events = self.play_on(choice)
        if self._must_mix:
            # From a stream of its own, so that the dice are those that would have come.
            mixing = Chance(f"{self.seed}/mix/{len(self.taken_back)}")
            self._set_state(self.game.mix(self._state, mixing))
            self._must_mix = False
        return events

    def play_on(self, choice: Choice) -> list[Event]:
        """A move that follows from the one before, and is taken back along with it."""
        if self.decision is None or choice not in self.decision.options:
            raise ValueError(f"{choice!r} does not answer {self.decision!r}")
        state, events = self.game.rules.apply(self._state, choice, self._chance)
        self._set_state(state)
        self.log.extend(events)
        return events

    def play_bot(self) -> list[Event]:
        """Let the bot that is next decide, until another seat is to."""
        assert self.decision is not None
        seat = self.decision.seat
        level = self.setup.seats[seat].bot
        assert level is not None
        events = []
        while self.decision is not None and self.decision.seat == seat:
            choice = self.game.bot(level, self.view, self.decision, self.log, self._bots_chance)
            events += self.play_on(choice)
        return events

    @property
    def taking_back_is_a_second_try(self) -> bool:
        """A move that may have been misheard is no try."""
        move = self.last_move
        return move is not None and not move.was_spoken and self._has_shown_since(move.log_length)

    def take_back(self) -> TakenBack:
        """The last move and all that followed it. Chance goes back too, and so bots forget."""
        move = self.last_move
        assert move is not None
        start = move.log_length
        undone = TakenBack(move.seat, start, event_entries(self.log[start:]))
        self.taken_back += (undone,)
        self._must_mix = move.must_mix or self._has_shown_since(start)
        self.had_a_second_try |= self.taking_back_is_a_second_try
        self._set_state(move.state)
        self._chance.drawn, self._bots_chance.drawn = move.drawn, move.bots_drawn
        del self.log[start:]
        self.handovers = tuple(
            replace(handover, log_length=min(handover.log_length, start))
            for handover in self.handovers
        )
        self.last_moves, self.last_move = move.last_moves, None
        return undone

    def _has_shown_since(self, start: int) -> bool:
        return any(isinstance(event, self.game.revealing) for event in self.log[start:])

    def _set_state(self, state: Any) -> None:
        self._state = state
        self.decision = self.game.rules.decision(state)


def _holder(seat: Seat) -> str | None:
    return None if seat.bot else seat.person
