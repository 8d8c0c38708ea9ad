"""One game in progress: the only owner of its secret state."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from voicegame.games.base import Choice, Decision, End, Event
from voicegame.games.catalogue import GAMES
from voicegame.games.chance import Chance
from voicegame.table.seats import Seat, Setup


class BeforeMove(Struct, frozen=True):
    state: Any
    log_length: int
    last_moves: dict[int, int]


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
    undo: BeforeMove | None
    handovers: tuple[Handover, ...]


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
        self._undo: BeforeMove | None = None
        self.handovers: tuple[Handover, ...] = ()

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Table":
        table = cls(snapshot.setup, snapshot.seed)
        table._chance.drawn, table._bots_chance.drawn = snapshot.drawn, snapshot.bots_drawn
        table._set_state(msgspec.convert(snapshot.state, table.game.state_type))
        table.log = msgspec.convert(snapshot.log, table.game.log_type)
        if undo := snapshot.undo:
            table._undo = replace(undo, state=msgspec.convert(undo.state, table.game.state_type))
        table.last_moves, table.handovers = dict(snapshot.last_moves), snapshot.handovers
        return table

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.setup,
            self.seed,
            self._chance.drawn,
            self._bots_chance.drawn,
            msgspec.to_builtins(self._state),
            msgspec.to_builtins(self.log),
            dict(self.last_moves),
            self._undo and replace(self._undo, state=msgspec.to_builtins(self._undo.state)),
            self.handovers,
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

    @property
    def can_undo(self) -> bool:
        return self._undo is not None

    def reseat(self, setup: Setup) -> None:
        """Go on with other players in the same seats."""
        for index, (before, after) in enumerate(zip(self.setup.seats, setup.seats, strict=True)):
            if bool(before.bot) != bool(after.bot):
                self.handovers += (Handover(index, len(self.log), _holder(before)),)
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

    def play(self, choice: Choice) -> list[Event]:
        if self.decision and choice in self.decision.options and not self.bot_is_next:
            self._undo = BeforeMove(self._state, len(self.log), self.last_moves)
            self.last_moves = {**self.last_moves, self.decision.seat: len(self.log)}
        return self.play_unasked(choice)

    def play_unasked(self, choice: Choice) -> list[Event]:
        """A move that no person chose, and so is not the one that "what happened" starts from."""
        if self.decision is None or choice not in self.decision.options:
            raise ValueError(f"{choice!r} does not answer {self.decision!r}")
        state, events = self.game.rules.apply(self._state, choice, self._chance)
        self._set_state(state)
        self.log.extend(events)
        if any(event.recorded for event in events):
            self._undo = None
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
            events += self.play(choice)
        return events

    def undo(self) -> None:
        """Take back a person's last choice. Nothing has been shown, rolled or won since."""
        assert self._undo is not None
        self._set_state(self._undo.state)
        del self.log[self._undo.log_length :]
        self.last_moves = self._undo.last_moves
        self._undo = None

    def _set_state(self, state: Any) -> None:
        self._state = state
        self.decision = self.game.rules.decision(state)


def _holder(seat: Seat) -> str | None:
    return None if seat.bot else seat.person
