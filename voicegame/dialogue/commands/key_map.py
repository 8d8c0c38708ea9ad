"""Which command each key gives, and moving a command to another key."""

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.menus.menu import Item, Menu, fixed, named
from voicegame.dialogue.model.actions import Action, Question, Situation, Style, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.language.key_caps import key_cap

OPENS_A_LINE = "/"
A_NEW_KEY = "key"  # the kind of the question that takes any key as it is
EVERYWHERE = Scope((*GAMES, ALWAYS))


def usual_key(state: State, character: str) -> str:
    """The key whose work this one does. A pipe's script knows nothing of a player's changes."""
    key = key_cap(character)
    return state.settings.key_map.get(key, key) if state.launch.on_terminal else key


def tell_moved_keys(state: State, language: str) -> list[Msg]:
    labels = _labels(state, language)
    return [
        msg("key-moved", command=labels[usual], key=_key_name(key))
        for key, usual in state.settings.key_map.items()
        if usual in labels
    ]


def change_a_key(situation: Situation, _: Command) -> Action:
    state = situation.state
    items = [
        Item(
            msg("setting", setting=label, value=_key_name(_key_for(state, usual))),
            asking(_ask_key(usual, label)),
        )
        for usual, label in _labels(state, situation.language).items()
    ]
    return Menu(named("change-key"), fixed(items)).opened()


def _ask_key(usual: str, label: Listing) -> Question:
    """The new key can be pressed, typed, or said as a letter."""

    def answer(_: Situation, command: Command) -> Action | None:
        if command.verb in (Common.NO, Common.UNDO, Common.NEVER_MIND):
            return asking(None)
        if command.verb not in (Common.LETTERS, Common.NUMBER, Common.YES):
            return None
        key = key_cap(command.option) if len(command.option) == 1 else ""
        is_free = key.strip() and key.isprintable() and not key.isdecimal() and key != OPENS_A_LINE
        if not is_free:
            return Action(lambda _: question, cost=Cost.NOTHING, reason=msg("key-not-free"))
        return Action(lambda exchange: _move(exchange, usual, key, label), cost=Cost.NOTHING)

    message, expects = msg("ask-key", command=label), (Common.LETTERS, Common.UNDO, Common.NO)
    question = Question(
        message, expects, answer, style=Style.AS_IT_IS, topics=("spelling",), kind=A_NEW_KEY
    )
    return question


def _move(exchange: Exchange, usual: str, key: str, label: Listing) -> None:
    """The two keys change places, so that no command is left without one."""
    state, before = exchange.state, exchange.state.settings.key_map
    swapped = before | {_key_for(state, usual): before.get(key, key), key: usual}
    exchange.world.change_settings(key_map={k: its for k, its in swapped.items() if k != its})
    told_before = tell_moved_keys(state, exchange.language)
    moved = [m for m in tell_moved_keys(exchange.state, exchange.language) if m not in told_before]
    exchange.tell(*moved or [msg("key-moved", command=label, key=_key_name(key))])


def _key_for(state: State, usual: str) -> str:
    return next((key for key, its in state.settings.key_map.items() if its == usual), usual)


def _labels(state: State, language: str) -> dict[str, Listing]:
    """What each usual key does, in any game."""
    locale = state.locales[language]
    usual_words, found = locale.phrases.examples(EVERYWHERE), dict[str, list[str]]()
    for topic in EVERYWHERE.topics:
        for key, name in reversed(locale.keys(Scope((topic,))).items()):
            found.setdefault(key, []).append(usual_words.get(name, name))
    return {key: Listing(words, "or") for key, words in found.items()}


def _key_name(key: str) -> Msg:
    names = {",": "comma", ".": "period", "?": "question"}
    return msg("key-name", kind=names.get(key, "other"), key=key.upper())
