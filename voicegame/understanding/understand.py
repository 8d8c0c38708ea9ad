"""Words and the open question in, a meaning out: the one step for typing and hearing.

An exact phrase is certain. Any other sentence is cut into pieces, the commands that survive its
corrections are chosen, and the form of the sentence tells whether they are meant as an answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.core.meaning import Meaning, Mood
from voicegame.language.files import WordKind
from voicegame.language.locales import Locale
from voicegame.understanding.choosing import choose, without_reasons
from voicegame.understanding.exact import about_somebody_unseated, exact_meanings
from voicegame.understanding.form import Form, form_of, without_mentions
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.people import with_people
from voicegame.understanding.pieces import Piece, pieces_of
from voicegame.understanding.words import Word, words_of

CLEAR_FROM = 0.45  # the certainty at which a typed sentence is acted on
LONGEST_SENTENCE = 30  # words; anything longer is talk
LEAD_ON = (
    WordKind.NEGATION,
    WordKind.CORRECTION,
    WordKind.REGRET,
    WordKind.PROTEST,
    WordKind.EITHER,
    WordKind.AND,
    WordKind.INTRODUCTION,
)


@dataclass(frozen=True)
class Reading:
    meaning: Meaning | None = None
    strange_words: int = 0  # those that are unknown, or belong to talk
    talk_words: int = 0
    known_words: int = 0  # those that the language has, which no new name is
    leads_on: bool = False  # it stops where an answer would not, as "I think it's" does

    @property
    def is_firm(self) -> bool:
        """Or else it is asked about, however well it was heard."""
        return self.meaning is None or self.meaning.certainty >= Form.ANSWER.value

    @property
    def is_talk(self) -> bool:
        return self.meaning is not None and self.meaning.certainty == Form.TALK.value


def understand(text: str, locale: Locale, question: OpenQuestion, *, spoken: bool) -> Reading:
    is_a_key = len(text) == 1 and text.isascii() and not text.isdecimal()
    exact = [] if spoken and is_a_key else exact_meanings(text, locale, question)
    if exact := exact or about_somebody_unseated(text, locale, question):
        return Reading(Meaning((exact[0],)))
    return _read_loosely(text, locale, question, spoken=spoken)


def _read_loosely(text: str, locale: Locale, question: OpenQuestion, *, spoken: bool) -> Reading:
    if not locale.cues.files or len(text.split()) > LONGEST_SENTENCE:
        return Reading(strange_words=len(text.split()))
    words = words_of(text, locale.cues, question)[:LONGEST_SENTENCE]
    pieces = pieces_of(words, locale.cues, question)
    if (fewer := _less_a_questions_negation(words, pieces, locale, question)) != words:
        words, pieces = fewer, pieces_of(fewer, locale.cues, question)
    corrects = any(not p.kinds.isdisjoint((WordKind.PROTEST, WordKind.REGRET)) for p in pieces)
    if corrects and question.expected_before:
        question = replace(question, expects=(*question.expects, *question.expected_before))
        pieces = pieces_of(words, locale.cues, question)
    known = sum(len(piece.words) for piece in pieces if not piece.is_unknown)
    pieces = with_people(pieces, question, spoken=spoken)
    pieces = list(without_reasons(pieces, question))
    talk = sum(piece.is_only(WordKind.TALK) for piece in pieces)
    strange = talk + sum(piece.is_unknown for piece in pieces)
    pieces, as_said = without_mentions(pieces, question), pieces
    choice = choose(pieces, question)
    if choice.mood is Mood.SECOND_THOUGHT and pieces != as_said:
        choice.mood = Mood.PLAIN  # it corrects the sentence's own start, and not the last move
    leads_on = bool(text) and not strange and _leads_on(pieces, has_answer=bool(choice.pieces))
    if not choice.pieces:
        return Reading(None, strange, talk, known, leads_on)
    forms = [form_of(piece, pieces, question) for piece in choice.pieces]
    form = min([*forms, *[Form.UNFORESEEN] * choice.is_partial], key=lambda form: form.value)
    commands = tuple(piece.command for piece in choice.pieces if piece.command)
    named = (int(p.values[0]) - 1 for p in pieces if WordKind.PROTEST in p.kinds and p.values)
    best = Meaning(
        commands,
        choice.mood,
        rejected=tuple(p.command for p in pieces if p.command and p.command not in commands),
        whose=next(named, None),
        certainty=form.value,
        why=", ".join(map(str, pieces)),
    )
    return Reading(best, strange, max(talk, form is Form.TALK), known, leads_on)


def _less_a_questions_negation(
    words: list[Word], pieces: list[Piece], locale: Locale, question: OpenQuestion
) -> list[Word]:
    """In "warum darf ich die ZomBees nicht würfeln", the negation is part of the question."""
    if (asks := next((p for p in pieces if p.is_only(WordKind.WHY_NOT)), None)) is None:
        return words
    kinds, own = locale.cues.kinds_in(question.scope.topics), {word.text for word in asks.words}
    return [w for w in words if w.text in own or WordKind.NEGATION not in kinds.get(w.text, ())]


def _leads_on(pieces: Sequence[Piece], *, has_answer: bool) -> bool:
    if not pieces or not has_answer:
        return True
    return any(pieces[-1].is_only(kind) for kind in LEAD_ON) or (
        len(pieces) > 1 and WordKind.REGRET in pieces[-1].kinds
    )
