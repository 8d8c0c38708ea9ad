"""What a typed line is taken for: a phrase, a name, a slip of the fingers, or a sentence."""

import logging
import re

from voicegame.core.commands import Command, Common
from voicegame.core.meaning import Meaning, Mood
from voicegame.dialogue.commands.key_map import usual_key
from voicegame.dialogue.input.keys import takes_any_key
from voicegame.dialogue.input.request import NotUnderstood, Request
from voicegame.dialogue.listening import open_question
from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.model.planning import possible
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import FALLBACK
from voicegame.language.spelling import plain_words
from voicegame.understanding import typing_help
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import CLEAR_FROM, Reading, understand

# People seldom type what is not meant for the game, so even a faint reading is asked about.
ASK_FROM = 0.13
# As in "Ana:de" and "hives=moving". In "three of us: Tom, Ana and me", a list follows the colon.
SEAT_OR_RULE = re.compile(r"=|:\S|:\s*[\w-]+\s*(,.*:|$)")
log = logging.getLogger(__name__)


def read_line(situation: Situation, text: str) -> Request:
    if command := _by_letters(situation, text):
        return Request(Meaning((command,)))
    state, question = situation.state, situation.question
    if len(text) == 1 and not (question and question.needs_words):
        text = usual_key(state, text)
    questions = [open_question(situation, tag) for tag in _languages_for(situation, text)]
    # The ways back from a wrong language also work in that of the launch, and in English.
    ways_back = (OpenQuestion(tag, Scope((RESCUE,))) for tag in (state.launch_language, FALLBACK))
    for asked in (*questions, *ways_back):
        if commands := exact_meanings(text, state.locales[asked.language], asked):
            return Request(_one_of(commands, asked), asked.language)
    return _as_a_sentence(situation, text, questions)


def _languages_for(situation: Situation, text: str) -> list[str]:
    """The table's, those of whoever is away, and any that it names: "Oma spricht Deutsch"."""
    state = situation.state
    away = (seat.kept_for.language for seat in state.setup.seats if seat.kept_for)
    named = (tag for tag, name in state.locales.own_names.items() if name.lower() in text.lower())
    tags = [situation.language, *state.languages, state.language, *filter(None, away), *named]
    return list(dict.fromkeys(state.locales[tag].tag for tag in tags))


def _one_of(commands: list[Command], question: OpenQuestion) -> Meaning:
    """The first, unless it could be a seat's number as well as the name of another: "Two"."""
    seats = {c.number: c for c in commands if c.verb in (Common.PLAYER, Common.NUMBER)}
    if Common.PLAYER in question.expects and len(seats) > 1:
        return Meaning(tuple(seats.values()), Mood.UNDECIDED)
    return Meaning((commands[0],))


def _by_letters(situation: Situation, text: str) -> Command | None:
    """A new key, or dice by the letters that the prompt shows."""
    if takes_any_key(situation) and len(text) == 1:
        return Command(Common.LETTERS, option=text)
    question, letters = situation.question, "".join(plain_words(text))
    if not (question and question.picking and letters):
        return None
    shown = question.picking.letters.items()
    kinds = {situation.locale.text(letter).lower(): kind for kind, letter in shown}
    if not set(letters) <= kinds.keys() or _is_a_key_now(situation, letters):
        return None
    return question.picking.by_kinds([kinds[letter] for letter in letters])


def _is_a_key_now(situation: Situation, letters: str) -> bool:
    if len(letters) > 1:
        return False
    question = open_question(situation, situation.language)
    commands = exact_meanings(usual_key(situation.state, letters), situation.locale, question)
    return any(c.verb in question.expects or isinstance(c.verb, Common) for c in commands)


def _as_a_sentence(situation: Situation, text: str, questions: list[OpenQuestion]) -> Request:
    locales = situation.state.locales
    readings = [(q, understand(text, locales[q.language], q, spoken=False)) for q in questions]
    asked, reading = max(readings, key=lambda pair: _fit(pair[1]))
    meaning = reading.meaning if _certainty(reading) >= ASK_FROM else None
    log.info("Typed %r: %r", text, meaning)
    question = (
        situation.question if situation.is_yes_or_no else situation.pending or situation.question
    )
    may_be_plain_text = not _outranks_plain_text(text, reading, asked)
    if question and may_be_plain_text and (command := question.read_text(text)):
        return Request(Meaning((command,)))
    if reading.strange_words and (request := _with_slips_mended(situation, text, questions[0])):
        return request
    if meaning is None:
        raise NotUnderstood(is_talk=reading.talk_words > 0)
    return Request(meaning, asked.language, is_doubtful=meaning.certainty < CLEAR_FROM)


def _with_slips_mended(situation: Situation, text: str, question: OpenQuestion) -> Request | None:
    """None too if the mended words would mean nothing now."""
    meant = typing_help.mended(text, situation.locale, question)
    commands = exact_meanings(meant, situation.locale, question)[:1] if meant else []
    if not meant or situation.state.is_paused or not possible(situation, commands):
        return None
    return Request(Meaning((commands[0],)), suggestion=meant)


def _fit(reading: Reading) -> tuple[bool, int, float]:
    """Of a line to a language. Another one may find a number in it, or take it all for names."""
    makes_sense = bool(reading.meaning or reading.talk_words)
    return makes_sense, reading.known_words, _certainty(reading)


def _certainty(reading: Reading) -> float:
    return reading.meaning.certainty if reading.meaning else 0


def _outranks_plain_text(text: str, reading: Reading, question: OpenQuestion) -> bool:
    """Where names or rules can be typed, "Big Ben" and "Ana:de, bot" must stay what they are."""
    is_a_list_of_seats = "bot" in map(str.strip, text.lower().split(","))
    if not reading.meaning or is_a_list_of_seats or SEAT_OR_RULE.search(text):
        return False
    first, is_a_sentence = reading.meaning.first, len(text.split()) > 1
    if question.expects[:1] == (Common.FIRST_NAME,):
        is_spelt = all(len(word) == 1 for word in text.split())
        is_capitalised = all(map(str.istitle, text.split())) and not is_spelt
        # A listed name may be only a part of the name.
        if is_capitalised or (first.verb is Common.FIRST_NAME and reading.strange_words):
            return False
    if reading.strange_words:
        return first.verb in question.expects
    return first.verb in question.expects or is_a_sentence
