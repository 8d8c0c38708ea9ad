"""A numbered list in front of the open question, and the ways of moving about in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.core.commands import Command, Common, Cost, Verb
from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.model.actions import Action, Afterwards, Question, Situation, Style, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import plan
from voicegame.dialogue.model.state import State
from voicegame.games.talk import Shortcut, yes_no

ITEMS_AT_ONCE = 9
STEPS: dict[Verb, int] = {Common.NEXT_ITEM: 1, Common.PREVIOUS_ITEM: -1}
EXPECTS = (Common.NUMBER, Common.MENU_ITEM, *STEPS, Common.SKIP, Common.UNDO, Common.YES, Common.NO)


@dataclass(frozen=True)
class Item:
    label: Value
    does: "Command | Action | Menu"
    name: str = ""  # its key in the phrases' list `menu-item`
    number: int | None = None  # where it has one of its own, as a flower does


class AfterChoice(Enum):
    CLOSE = auto()
    STAY = auto()
    GO_BACK = auto()


@dataclass(frozen=True)
class Menu:
    title: Msg
    items: Callable[[State], Sequence[Item]]  # asked afresh, since labels show settings
    after_choice: AfterChoice = AfterChoice.CLOSE
    parent: "Menu | None" = None
    at: int | None = None  # the index that the arrows have reached
    listed: int = 0  # how many items have been read out

    def opened(self, first: int = 0) -> Action:
        def read_out(exchange: Exchange) -> Question:
            entries = self._entries(exchange.state)
            end = min(first + ITEMS_AT_ONCE, len(entries))
            heading = [] if first else [msg("menu-heading", title=self.title)]
            exchange.tell(*heading, *entries[first:end])
            return replace(self, at=None, listed=end).question(exchange.state)

        return Action(read_out, cost=Cost.NOTHING)

    def question(self, state: State) -> Question:
        items = self._numbered(state)
        more = yes_no(self.listed < len(items))
        which = msg("ask-menu", title=self.title, low=min(items), high=max(items), more=more)
        return Question(
            which if self.at is None else self._entries(state)[self.at],
            EXPECTS,
            self._answer,
            style=Style.LIST,
            topics=("menu",),
            numbers=tuple(items),
            shortcuts=[
                Shortcut(item.label, Command(Common.NUMBER, n)) for n, item in items.items()
            ],
        )

    def _numbered(self, state: State) -> dict[int, Item]:
        return {item.number or place: item for place, item in enumerate(self.items(state), 1)}

    def _entries(self, state: State) -> list[Msg]:
        return [
            msg("menu-entry", number=n, label=item.label)
            for n, item in self._numbered(state).items()
        ]

    def _answer(self, situation: Situation, command: Command) -> Action | None:
        state, items = situation.state, self._numbered(situation.state)
        for index, (number, item) in enumerate(items.items()):
            if (
                command in (item.does, Command(Common.NUMBER, number))
                or (item.name and command == Command(Common.MENU_ITEM, option=item.name))
                or (index == self.at and command.verb in (Common.YES, Common.DO_IT))
            ):
                return replace(self, at=index)._choose(situation, item)
        match command.verb:
            case Common.NEXT_ITEM | Common.PREVIOUS_ITEM:
                step = STEPS[command.verb]
                at = min(step, 0) if self.at is None else self.at + step
                return asking(replace(self, at=at % len(items)).question(state))
            case Common.SKIP:
                return self.opened(self.listed % len(items))
            case Common.UNDO:
                return asking(self.parent.question(state) if self.parent else None)
            case Common.NO | Common.NEVER_MIND:
                return asking(None)
            case Common.NUMBER | Common.MENU_ITEM | Common.YES | Common.DO_IT | Common.HELP:
                return replace(asking(self.question(state)), reason=msg("menu-how"))
        return None

    def _choose(self, situation: Situation, item: Item) -> Action:
        """The item's action, followed by whichever menu is then open."""
        if isinstance(item.does, Menu):
            return replace(item.does, parent=self).opened()
        action = plan(situation, item.does) if isinstance(item.does, Command) else item.does
        following = {AfterChoice.STAY: self, AfterChoice.GO_BACK: self.parent}.get(
            self.after_choice
        )
        if following is None:
            return action

        def run(exchange: Exchange) -> Question:
            return action.run(exchange) or following.question(exchange.state)

        return replace(action, run=run, afterwards=Afterwards.GO_ON)


def fixed(items: Sequence[Item]) -> Callable[[State], Sequence[Item]]:
    return lambda _: items


def named(name: str) -> Msg:
    return msg("menu-name", item=name)
