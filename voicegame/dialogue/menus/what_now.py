"""What can be done now: as a menu, and as the list of all commands. Both read the verb table."""

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.menus.menu import Item, Menu, fixed, named
from voicegame.dialogue.model.actions import Action, Situation, Who
from voicegame.dialogue.model.planning import choices_of, is_on_offer, own_question
from voicegame.dialogue.output.wording import as_a_label

SECTIONS = ("position", "learning", "games", "people")
SETTINGS_SECTIONS = ("voice", "sounds", "listening", "keyboard")  # the settings have their own menu
COMMANDS_IN_A_SECTION = 8


def open_menu(situation: Situation, _: Command) -> Action:
    """Items are labelled with their phrases, so that the menu teaches what to say."""
    usual, sections = _usual_words(situation), {"answers": _answers(situation)}
    for name in SECTIONS:
        verbs = (verb for verb in _section(situation, name) if is_on_offer(situation, verb))
        sections[name] = [Item(usual[verb], Command(verb)) for verb in verbs if verb in usual]
    items = [
        Item(named(name), Menu(named(name), fixed(own)), name)
        for name, own in sections.items()
        if own
    ]
    if is_on_offer(situation, Common.SETTINGS):
        items.append(Item(named("settings"), Command(Common.SETTINGS)))
    return Menu(named("menu"), fixed(items)).opened()


def all_commands(situation: Situation) -> list[Msg]:
    """One message a section, starting with the commands of this stage."""
    usual, topics = _usual_words(situation), situation.scope.topics[:-2]
    by_name = {verb.value: verb for verb in usual}
    own = situation.locale.phrases.templates.commands(*topics)
    sections = {"answers": [by_name[name] for _, name, _ in own if name in by_name]}
    sections |= {name: _section(situation, name) for name in (*SECTIONS, *SETTINGS_SECTIONS)}
    told: list[Msg] = []
    for name, members in (sections | {"other": list(usual)}).items():
        texts = [usual.pop(verb) for verb in members if verb in usual]
        for start in range(0, len(texts), COMMANDS_IN_A_SECTION):
            examples = Listing(texts[start : start + COMMANDS_IN_A_SECTION], "comma")
            message_id = "commands-section" if told else "all-commands"
            told.append(msg(message_id, title=named(name), examples=examples))
    return told


def _section(situation: Situation, name: str) -> list[Verb]:
    return [verb for verb, usage in situation.verbs.items() if usage.section == name]


def _usual_words(situation: Situation) -> dict[Verb, str]:
    verbs = {
        verb.value: verb
        for verb, usage in situation.verbs.items()
        if situation.sender.is_the_host or usage.who is not Who.HOST
    }
    examples = situation.locale.phrases.examples(situation.scope)
    return {verbs[name]: text for name, text in examples.items() if name in verbs}


def _answers(situation: Situation) -> list[Item]:
    """Each choice in the words that would check it, or else a plain yes and no."""
    if (question := own_question(situation)) is None:
        return []
    choices = choices_of(situation)
    has_numbers = len(question.numbers) == len(choices) and 0 not in question.numbers
    items = [
        Item(
            as_a_label(situation.locale.text(action.check)),
            command,
            number=question.numbers[index] if has_numbers else None,
        )
        for index, (command, action) in enumerate(choices)
        if action.check
    ]
    usual = _usual_words(situation)
    plain = [verb for verb in question.expects if verb in (Common.YES, Common.NO)]
    return sorted(items, key=lambda item: item.number or 0) or [
        Item(usual[verb], Command(verb)) for verb in plain
    ]
