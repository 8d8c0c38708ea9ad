"""Asking for a name. Any can be typed, said or spelled."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, asking
from voicegame.table.seats import clean_name

Use = Callable[[Situation, Command], Action]  # of a command with the name as its option
GIVE_UP = Action(lambda _: None, msg("check-give-up"), Common.SKIP)


def ask_a_name(message: Msg, use: Use, without: Action = GIVE_UP) -> Question:
    def answer(situation: Situation, command: Command) -> Action | None:
        match command.verb:
            case Common.FIRST_NAME:
                return use(situation, replace(command, option=clean_name(command.option)))
            case Common.SKIP | Common.NO:
                return without
            case Common.SPELL:
                return asking(_ask_letters(question, ""))
            case Common.UNDO if without is GIVE_UP:
                return without
        return None

    question = Question(
        message,
        (Common.FIRST_NAME, Common.SKIP, Common.SPELL),
        answer,
        lambda _: [without],
        topics=("names",),
        needs_words=True,
        read_text=lambda text: Command(Common.FIRST_NAME, option=text),
    )
    return question


def _ask_letters(for_name: Question, letters: str) -> Question:
    """It takes a few at a time, and reading back all so far is the check."""

    def answer(situation: Situation, command: Command) -> Action | None:
        match command.verb:
            case Common.LETTERS:
                return asking(_ask_letters(for_name, clean_name(letters + command.option)))
            case Common.UNDO | Common.NO if letters:
                return asking(_ask_letters(for_name, letters[:-1]))
            case Common.START | Common.YES if letters:
                seat = situation.sender.seat
                name = Command(
                    Common.FIRST_NAME, None if seat is None else seat + 1, letters.capitalize()
                )
                return for_name.answer(situation, name)
            case Common.UNDO:
                is_the_tables = (
                    situation.question and situation.question.message == for_name.message
                )
                return asking(None if is_the_tables else for_name)
            case Common.SKIP:
                return for_name.answer(situation, command)
        return None

    so_far = msg("ask-more-letters", letters=Listing(list(letters.upper()), "comma"))
    expects = (Common.LETTERS, Common.START, Common.UNDO, Common.NO)
    message = so_far if letters else msg("ask-spelling")
    return Question(message, expects, answer, topics=("spelling",), needs_words=True)
