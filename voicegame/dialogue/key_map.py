"""Which command each key gives, and moving a command to another key."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.menus.menu import Item, Menu, named
from voicegame.dialogue.pending import Pending, giving_way_to
from voicegame.dialogue.prompts import put_as_it_is
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.language.key_caps import key_cap

OPENS_A_LINE = "/"
EVERYWHERE = Scope((*GAMES, ALWAYS))


def usual_key(context: Context, character: str) -> str:
    """The key whose work this one does. A pipe's script knows nothing of a player's changes."""
    key = key_cap(character)
    return context.settings.key_map.get(key, key) if context.launch.on_terminal else key


def command_names(context: Context, language: str, scope: Scope) -> dict[str, str]:
    """By usual key."""
    return context.locales[language].keys(scope)


def tell_moved_keys(context: Context, language: str) -> list[Msg]:
    labels = _labels(context, language)
    return [
        msg("key-moved", command=labels[usual], key=_key_name(key))
        for key, usual in context.settings.key_map.items()
        if usual in labels
    ]


def change_key_menu(context: Context, language: str) -> Menu:
    items = [
        Item(
            msg("setting", setting=label, value=_key_name(_key_for(context, usual))),
            leading_to(AskKey(context, usual, label)),
        )
        for usual, label in _labels(context, language).items()
    ]
    return Menu(named("change-key"), lambda: items)


@dataclass(frozen=True)
class AskKey(Pending):
    """The new key can be pressed, typed, or said as a letter."""

    recorded = False
    topics = ("spelling",)
    when_misunderstood = "key-not-free"

    context: Context
    usual: str
    label: Listing

    def question(self) -> Msg:
        return msg("ask-key", command=self.label)

    def put(self, exchange: Exchange) -> None:
        put_as_it_is(exchange, self.question())

    def expects(self, beneath: tuple[Verb, ...]) -> tuple[Verb, ...]:
        return (Common.LETTERS, Common.UNDO, Common.NO)

    def numbers(self, beneath: tuple[int, ...]) -> tuple[int, ...]:
        return ()

    def answer(self, command: Command) -> Action | None:
        if command.verb in (Common.NO, Common.UNDO, Common.NEVER_MIND):
            return giving_way_to(None)
        if command.verb in (Common.LETTERS, Common.NUMBER, Common.YES):
            key = command.option if command.verb is Common.LETTERS else ""
            return Action(partial(self._move, key), caution=Caution.NEVER)
        return None

    def _move(self, key: str, exchange: Exchange) -> Pending | None:
        """The two keys change places, so that no command is left without one."""
        key = key_cap(key) if len(key) == 1 else ""
        if not key.strip() or not key.isprintable() or key.isdecimal() or key == OPENS_A_LINE:
            exchange.tell(msg("key-not-free"))
            return self
        context, before = self.context, self.context.settings.key_map
        told_before = tell_moved_keys(context, exchange.language)
        swapped = before | {_key_for(context, self.usual): before.get(key, key), key: self.usual}
        after = {key: usual for key, usual in swapped.items() if key != usual}
        context.settings = replace(context.settings, key_map=after)
        moved = [m for m in tell_moved_keys(context, exchange.language) if m not in told_before]
        exchange.tell(*moved or [msg("key-moved", command=self.label, key=_key_name(key))])
        return None


def _key_for(context: Context, usual: str) -> str:
    return next((key for key, its in context.settings.key_map.items() if its == usual), usual)


def _labels(context: Context, language: str) -> dict[str, Listing]:
    """What each usual key does, in any game."""
    locale = context.locales[language]
    usual_words, found = locale.phrases.examples(EVERYWHERE), dict[str, list[str]]()
    for topic in EVERYWHERE.topics:
        for key, name in reversed(locale.keys(Scope((topic,))).items()):
            found.setdefault(key, []).append(usual_words.get(name, name))
    return {key: Listing(words, "or") for key, words in found.items()}


def _key_name(key: str) -> Msg:
    names = {",": "comma", ".": "period", "?": "question"}
    return msg("key-name", kind=names.get(key, "other"), key=key.upper())
