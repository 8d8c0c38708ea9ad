"""A numbered list in front of the open question, and the ways of moving about in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.action import Action, Afterwards, Caution, Outcome
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Pending, giving_way_to
from voicegame.dialogue.prompts import put_with_prompt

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
class Menu(Pending):
    recorded = False
    topics = ("menu",)
    when_misunderstood = "menu-how"

    title: Msg
    items: Callable[[], Sequence[Item]]  # asked afresh, since labels show settings
    after_choice: AfterChoice = AfterChoice.CLOSE
    parent: "Menu | None" = None
    at: int | None = None  # the index that the arrows have reached
    listed: int = 0  # how many items have been read out

    def opened(self) -> Action:
        return self._listing(0)

    def question(self) -> Msg:
        items = self.items()
        if self.at is not None:
            return self._entry(self.at)
        more = "yes" if self.listed < len(items) else "no"
        numbers = self.numbers(())
        return msg("ask-menu", title=self.title, low=min(numbers), high=max(numbers), more=more)

    def put(self, exchange: Exchange) -> None:
        put_with_prompt(exchange, self.question())

    def expects(self, beneath: tuple[Verb, ...]) -> tuple[Verb, ...]:
        return EXPECTS

    def numbers(self, beneath: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(item.number or place for place, item in enumerate(self.items(), 1))

    def choice(self, command: Command) -> tuple[Item, "Menu"] | None:
        """The item that the command names, and this menu as it stands on that item."""
        numbers = self.numbers(())
        for index, item in enumerate(self.items()):
            if (
                command in (item.does, Command(Common.NUMBER, numbers[index]))
                or (item.name and command == Command(Common.MENU_ITEM, option=item.name))
                or (index == self.at and command.verb in (Common.YES, Common.DO_IT))
            ):
                return item, replace(self, at=index)
        return None

    def answer(self, command: Command) -> Action | None:
        """For a command that names no item."""
        count = len(self.items())
        match command.verb:
            case Common.NEXT_ITEM | Common.PREVIOUS_ITEM:
                step = STEPS[command.verb]
                at = min(step, 0) if self.at is None else self.at + step
                return giving_way_to(replace(self, at=at % count))
            case Common.SKIP:
                return self._listing(self.listed % count)
            case Common.UNDO:
                return giving_way_to(self.parent)
            case Common.NO | Common.NEVER_MIND:
                return giving_way_to(None)
            case Common.NUMBER | Common.MENU_ITEM | Common.YES | Common.DO_IT | Common.HELP:
                return Action(self._explain, caution=Caution.NEVER, afterwards=Afterwards.ASK_AGAIN)
        return None

    def coming_back_from(self, action: Action) -> Action:
        """The chosen action, followed by whichever menu is then open."""
        if self.after_choice is AfterChoice.CLOSE:
            return action
        following = self if self.after_choice is AfterChoice.STAY else self.parent

        def run(exchange: Exchange) -> Outcome:
            return action.run(exchange) or following

        return replace(action, run=run, afterwards=Afterwards.GO_ON)

    def _explain(self, exchange: Exchange) -> "Menu":
        exchange.tell(msg("menu-how"))
        return self

    def _listing(self, first: int) -> Action:
        def tell(exchange: Exchange) -> Menu:
            end = min(first + ITEMS_AT_ONCE, len(self.items()))
            heading = [] if first else [msg("menu-heading", title=self.title)]
            exchange.tell(*heading, *(self._entry(index) for index in range(first, end)))
            return replace(self, at=None, listed=end)

        return Action(tell, caution=Caution.NEVER)

    def _entry(self, index: int) -> Msg:
        return msg("menu-entry", number=self.numbers(())[index], label=self.items()[index].label)


def submenu(
    name: str, items: Callable[[], Sequence[Item]], after_choice: AfterChoice = AfterChoice.CLOSE
) -> Item:
    return Item(named(name), Menu(named(name), items, after_choice), name)


def named(name: str) -> Msg:
    return msg("menu-name", item=name)
