"""What can be done now: as a menu, and as the list of all commands."""

from functools import partial

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.menus.menu import Item, Menu, named, submenu
from voicegame.dialogue.permissions import why_not_to_answer
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.stage import Progress, Question
from voicegame.understanding.exact import verbs_by_name

SHARING = (Common.SHARE, Common.STOP_SHARING, Common.FREE_SEAT)
SECTIONS: dict[str, tuple[Verb, ...]] = {
    "position": (
        Common.SCORE,
        Common.TABLE,
        Common.TURN,
        Common.HISTORY,
        Common.CARDS,
        Common.LEADER,
    ),
    "learning": (
        Common.HELP,
        Common.RULES,
        Common.ADVICE,
        Common.ODDS,
        Common.TUTORIAL,
        Common.KEYS,
        Common.COMMANDS,
    ),
    "games": (
        Common.UNDO,
        Common.PAUSE,
        Common.SAVE,
        Common.NEW_GAME,
        Common.SAVES,
        Common.STATISTICS,
        Common.LADDER,
        Common.QUIT,
    ),
    "people": (
        Common.PROFILES,
        Common.LITTLE,
        Common.NOT_LITTLE,
        Common.LEAVE,
        Common.COME_BACK,
        Common.JOIN,
        *SHARING,
    ),
}
ONLY_IN_PLAY = (Common.ADVICE, Common.ODDS, Common.SAVE, Common.PAUSE)
# The menu has these under the settings.
SETTINGS_SECTIONS: dict[str, tuple[Verb, ...]] = {
    "voice": (
        Common.OUTPUT,
        Common.FASTER,
        Common.SLOWER,
        Common.LOUDER,
        Common.QUIETER,
        Common.NEXT_VOICE,
        Common.NATURAL_VOICE,
        Common.DETAIL,
        Common.SPEAK,
    ),
    "sounds": (
        Common.EFFECTS,
        Common.EFFECTS_LOUDER,
        Common.EFFECTS_QUIETER,
        Common.STEREO,
        Common.NEXT_SPEAKER,
    ),
    "listening": (
        Common.LISTENING,
        Common.STOP_LISTENING,
        Common.START_LISTENING,
        Common.TALK_OVER,
        Common.PATIENCE,
        Common.NEXT_MICROPHONE,
    ),
    "keyboard": (
        Common.KEY_MODE,
        Common.CHANGE_KEY,
        Common.USUAL_KEYS,
        Common.BRAILLE,
        Common.BRAILLE_WIDTH,
    ),
}
COMMANDS_IN_A_SECTION = 8


def main_menu(stack: Stack, exchange: Exchange) -> Menu:
    usual = stack.context.locales[exchange.language].phrases.examples(stack.scope())
    question = None if why_not_to_answer(stack, exchange.given.sender) else stack.top.question()
    sections = {"answers": _answers(question, exchange, usual) if question else []}
    for name, verbs in SECTIONS.items():
        sections[name] = _items([verb for verb in verbs if _applies(stack, verb)], usual)
    items = [submenu(name, partial(list, own)) for name, own in sections.items() if own]
    items.append(Item(named("settings"), Command(Common.SETTINGS)))
    return Menu(named("menu"), lambda: items)


def all_commands(stack: Stack, language: str) -> list[Msg]:
    """One message a section, starting with the commands of this stage."""
    phrases, verbs = stack.context.locales[language].phrases, verbs_by_name(stack.base.setup().game)
    usual = {verbs[n]: text for n, text in phrases.examples(stack.scope()).items() if n in verbs}
    own = [verbs.get(name) for _, name, _ in phrases.templates.commands(*stack.top.topics())]
    sections = {"answers": own, **SECTIONS, **SETTINGS_SECTIONS, "other": list(usual)}
    told: list[Msg] = []
    for name, members in sections.items():
        texts = [usual.pop(verb) for verb in members if verb in usual]
        for start in range(0, len(texts), COMMANDS_IN_A_SECTION):
            examples = Listing(texts[start : start + COMMANDS_IN_A_SECTION], "comma")
            message_id = "commands-section" if told else "all-commands"
            told.append(msg(message_id, title=named(name), examples=examples))
    return told


def _answers(question: Question, exchange: Exchange, usual: dict[str, str]) -> list[Item]:
    """Each choice in the words that would check it, or else the commands that are expected."""
    choices = [(action, action.check) for action in question.choices() if action.check]
    numbers = question.numbers if len(question.numbers) == len(choices) else ()
    items = [
        Item(
            as_a_label(exchange.wording.text(check, exchange.language)),
            action,
            number=numbers[index] if numbers and 0 not in numbers else None,
        )
        for index, (action, check) in enumerate(choices)
    ]
    plain: list[Verb] = [verb for verb in question.expects if verb in (Common.YES, Common.NO)]
    return sorted(items, key=lambda item: item.number or 0) or _items(plain, usual)


def as_a_label(question: str) -> str:
    return question.replace("¿", "").rstrip("?")


def _applies(stack: Stack, verb: Verb) -> bool:
    progress = stack.base.progress()
    if verb in SHARING:  # a seat to be freed has to be named
        is_shared = stack.context.sharing.invitation is not None
        return verb is Common.SHARE or (verb is Common.STOP_SHARING and is_shared)
    if verb in SECTIONS["position"] or verb in SECTIONS["people"][1:]:
        return progress is not Progress.NOT_BEGUN
    if verb is Common.TUTORIAL:
        return bool(stack.base.setup().game)
    if verb is Common.UNDO:
        return stack.top.can_undo()
    return progress is Progress.UNDER_WAY or verb not in ONLY_IN_PLAY


def _items(verbs: list[Verb], usual: dict[str, str]) -> list[Item]:
    """Labelled with their phrases, so that the menu teaches what to say."""
    return [Item(usual[verb.value], Command(verb)) for verb in verbs if verb.value in usual]
