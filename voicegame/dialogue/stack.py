"""The open stages. The bottom one holds the table; any above it are side trips."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from msgspec.structs import replace

from voicegame.dialogue.reply import Audience
from voicegame.dialogue.stage import Stage
from voicegame.language.expectation import ALWAYS, RESCUE, Scope


@dataclass(frozen=True)
class GoTo:
    """Leave every open stage for this one. It is entered when `after`, a side trip, closes."""

    stage: Stage
    after: Stage | None = None


@dataclass(frozen=True)
class Open:
    """Start a side trip."""

    stage: Stage


@dataclass(frozen=True)
class Close:
    """End the side trip that is on top."""


Transition: TypeAlias = GoTo | Open | Close


class Flow(Enum):
    RUNNING = auto()
    PAUSED = auto()


class Stack:
    def __init__(self, first: Stage) -> None:
        self.context = first.context
        self.flow = Flow.RUNNING
        self._stages = [first]

    @property
    def top(self) -> Stage:
        return self._stages[-1]

    @property
    def base(self) -> Stage:
        return self._stages[0]

    @property
    def is_paused(self) -> bool:
        return self.flow is Flow.PAUSED

    def state(self) -> object:
        """Differs whenever something has happened that concerns the whole table."""
        return self.top, self.top.position(), self.flow, self.base.setup()

    def follow(self, transition: Transition) -> None:
        match transition:
            case GoTo(stage, after):
                self._stages = [stage, after] if after else [stage]
            case Open(stage):
                # Asking twice for the same side trip starts it afresh; it does not pile up.
                others = (other for other in self._stages if type(other) is not type(stage))
                self._stages = [*others, stage]
            case Close():
                self._stages.pop()

    def languages(self) -> list[str]:
        """As they can be served: a stored tag may name a locale that is gone or broken."""
        locales = self.context.locales
        return list(dict.fromkeys(locales[tag].tag for tag in self.base.languages()))

    def asked(self) -> Audience:
        question = self.top.question()
        return Audience(self.languages()[0], question.seat if question else None)

    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.base.setup().seats)

    def patience_of(self, seat: int | None) -> int:
        """From the player's profile; failing that the seat's, and failing that everyone's."""
        stored = self.context.settings.patience
        if seat is None or seat >= len(self.names()):
            return stored.get("", 0)
        who, family = self.base.setup().seats[seat], self.context.store.family()
        own = family.profile_of(who).patience if who.name else stored.get(f"seat {seat + 1}")
        return stored.get("", 0) if own is None else own

    def set_patience(self, seat: int | None, level: int) -> None:
        context = self.context
        if seat is not None and (who := self.base.setup().seats[seat]).person:
            context.store.change_family(lambda family: family.changed(who, patience=level))
            return
        stored = context.settings.patience | {"" if seat is None else f"seat {seat + 1}": level}
        context.settings = replace(context.settings, patience=stored)

    def scope(self) -> Scope:
        return Scope(
            (*self.top.topics(), ALWAYS, RESCUE), self.names(), self.context.store.family().names
        )
