"""What a typed line is taken for: a phrase, a name, a slip of the fingers, or a sentence."""

import logging
from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Certainty
from voicegame.core.meaning import Meaning
from voicegame.dialogue import permissions
from voicegame.dialogue.deciding import Decider
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.key_map import AskKey, usual_key
from voicegame.dialogue.menus.menu import Menu
from voicegame.dialogue.responding import Responder
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import FALLBACK
from voicegame.language.spelling import plain_words
from voicegame.understanding import typing_help
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import CLEAR_FROM, Reading, understand

# People seldom type what is not meant for the game, so even a faint reading is asked about.
ASK_FROM = 0.13
log = logging.getLogger(__name__)


class TypedLines:
    def __init__(self, responder: Responder, decider: Decider) -> None:
        self._responder, self._decider = responder, decider
        self._stack, self._locales = responder.stack, responder.stack.context.locales

    def read(self, exchange: Exchange, text: str) -> tuple[Exchange, Meaning] | None:
        """The meaning, with the exchange in its language. None if the line has had its reply."""
        if (command := self._by_letters(exchange, text)) is not None:
            return exchange, Meaning((command,))
        question = self._stack.top.question()
        if len(text) == 1 and not (question and question.needs_words):
            text = usual_key(self._stack.context, text)
        return self._by_words(exchange, text)

    def _by_letters(self, exchange: Exchange, text: str) -> Command | None:
        """A new key, or dice by the letters that the prompt shows."""
        if isinstance(self._responder.asker.pending, AskKey) and len(text) == 1:
            return Command(Common.LETTERS, option=text)
        question, letters = self._stack.top.question(), "".join(plain_words(text))
        if not (question and question.picking and letters):
            return None
        kinds = {
            exchange.wording.text(letter, exchange.language).lower(): kind
            for kind, letter in question.picking.letters.items()
        }
        if not set(letters) <= kinds.keys() or self._is_a_key_now(exchange, letters):
            return None
        return question.picking.by_kinds([kinds[letter] for letter in letters])

    def _is_a_key_now(self, exchange: Exchange, letters: str) -> bool:
        if len(letters) > 1:
            return False
        question = self._responder.open_question(exchange.language)
        key = usual_key(self._stack.context, letters)
        commands = exact_meanings(key, self._locales[exchange.language], question)
        return any(c.verb in question.expects or isinstance(c.verb, Common) for c in commands)

    def _by_words(self, exchange: Exchange, text: str) -> tuple[Exchange, Meaning] | None:
        languages = dict.fromkeys(
            [exchange.language, *self._stack.languages(), self._stack.context.language]
        )
        questions = [self._responder.open_question(language) for language in languages]
        # The ways back from a wrong language also work in that of the launch, and in English.
        ways_back = (self._stack.context.launch_language, FALLBACK)
        for question in (*questions, *(OpenQuestion(tag, Scope((RESCUE,))) for tag in ways_back)):
            if commands := exact_meanings(text, self._locales[question.language], question):
                return self._in(exchange, question.language), Meaning((commands[0],))
        readings = [
            (q, understand(text, self._locales[q.language], q, spoken=False)) for q in questions
        ]
        question, reading = max(readings, key=lambda pair: _certainty(pair[1]))
        meaning = reading.meaning if _certainty(reading) >= ASK_FROM else None
        log.info("Typed %r: %r", text, meaning)
        may_be_plain_text = not _outranks_plain_text(text, reading, question)
        may_be_plain_text &= not isinstance(self._responder.asker.pending, Menu | AskKey)
        if may_be_plain_text and (action := self._stack.top.plan_for_text(text)):
            permissions.check_answer(self._stack, exchange.given)
            self._responder.asker.set_pending(None)
            self._responder.run(exchange, action)
            return None
        if reading.strange_words and self._suggest(exchange, text, questions[0]):
            return None
        if meaning is None:
            self._responder.not_understood(exchange, "not-understood")
            return None
        if meaning.certainty < CLEAR_FROM:
            exchange = replace(
                exchange, given=replace(exchange.given, certainty=Certainty.DOUBTFUL)
            )
        return self._in(exchange, question.language), meaning

    def _suggest(self, exchange: Exchange, text: str, question: OpenQuestion) -> bool:
        locale = self._locales[question.language]
        meant = typing_help.mended(text, locale, question)
        commands = exact_meanings(meant, locale, question) if meant else []
        if self._responder.controls.is_paused or not (meant and commands):
            return False
        return self._decider.suggest(exchange, commands[0], meant)

    def _in(self, exchange: Exchange, language: str) -> Exchange:
        return exchange.in_language(language) if language in self._stack.languages() else exchange


def _certainty(reading: Reading) -> float:
    return reading.meaning.certainty if reading.meaning else 0


def _outranks_plain_text(text: str, reading: Reading, question: OpenQuestion) -> bool:
    """Where names or rules can be typed, "Big Ben" and "Ana:de, bot" must stay what they are."""
    if not reading.meaning or set(text) & set(":="):
        return False
    first, is_a_sentence = reading.meaning.first, len(text.split()) > 1
    if first.verb is Common.FIRST_NAME:
        is_asked = question.expects[:1] == (Common.FIRST_NAME,)
        # A listed name may be only a part of the name, or one of a list of seats.
        is_spelt = all(len(word) == 1 for word in text.split())
        is_capitalised = all(map(str.istitle, text.split())) and not is_spelt
        looks_like_a_name = reading.strange_words or is_capitalised
        if looks_like_a_name if is_asked else "," in text:
            return False
    if reading.strange_words:
        is_a_list_of_seats = first.verb is Common.BOTS and "," in text
        return first.verb in question.expects and not is_a_list_of_seats
    return first.verb in question.expects or is_a_sentence
