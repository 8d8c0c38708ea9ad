"""Keeps a screen reader from being taken for a player.

Its speech cannot be cancelled from the microphone, and it does not tell when it has finished. But
it starts as soon as something is printed, and goes on without a lull until it is done or a key
stops it. So timing tells more than the words do, which may be misheard: "Hive?" as "five".
"""

from dataclasses import replace

from voicegame.core.commands import Common
from voicegame.core.inputs import Certainty, Missed, Spoken
from voicegame.core.messages import msg
from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.understanding.open_question import OpenQuestion

SLOWEST_READING = 2.2  # words a second, with the pauses
READER_STARTS_WITHIN = 1.5  # seconds; and nobody has heard the question by then
LULL = 0.8  # seconds of quiet, which a reader does not leave between its sentences
MAY_RUN_LATE = 10  # seconds; Orca with espeak-ng 1.51 adds scraps of the text before
NEED_NO_WAKE_WORD = (Common.LISTENING, Common.START_LISTENING, Common.RESET_SETTINGS, Common.SPEAK)


class ReaderEcho:
    def __init__(self) -> None:
        self._words: set[str] = set()
        self._words_before: set[str] = set()  # of the text that was stopped; scraps may still come
        self._printed_at: list[float] = []
        self._until = 0.0

    def printed(self, text: str, locale: Locale, now: float) -> None:
        words = plain_words(locale.for_the_ear(text))
        if not words:
            return
        if now > self._until:
            self.stopped()
        spelt = (
            locale.text(msg("number", n=int(w))) for w in words if w.isdecimal() and len(w) < 3
        )
        self._words |= {*words, *plain_words(" ".join(spelt))}
        self._printed_at.append(now)
        self._until = max(self._until, now + READER_STARTS_WITHIN) + len(words) / SLOWEST_READING

    def stopped(self) -> None:
        """As any key stops a reader."""
        self._words_before = self._words or self._words_before
        self._words, self._printed_at, self._until = set(), [], 0.0

    def weigh(
        self, speech: Spoken | Missed, question: OpenQuestion, locale: Locale, now: float
    ) -> Spoken | Missed | None:
        """The speech as far as it can be believed; None if it is the reader's."""
        began = now - speech.seconds
        if question.is_a_lesson:  # it asks for the very word that the reader has just said
            is_the_readers = self._opens(began) or speech.quiet_before < LULL
            return None if self._words and is_the_readers else speech
        if isinstance(speech, Missed):
            return None if self._words and now < self._until + READER_STARTS_WITHIN else speech
        if not self._words or self._was_addressed(speech, question, locale):
            return speech
        unprinted = set(plain_words(speech.text)) - self._words
        doubtful = replace(speech, certainty=Certainty.DOUBTFUL, rivals=())
        runs_on = speech.quiet_before < LULL and began < self._until + MAY_RUN_LATE
        if self._opens(began) or runs_on:
            # Misheard, the reader makes any sentence, but hardly one of the game's own phrases.
            is_plain = speech.certainty is Certainty.SURE and speech.meaning.is_exact
            is_new = not unprinted <= self._words_before
            # A doubtful yes would settle a doubt, and so would the move said again.
            is_a_players = is_plain and is_new and Common.NO not in question.expects
            return doubtful if is_a_players else None
        return doubtful if not unprinted and began <= self._until else speech

    def _opens(self, began: float) -> bool:
        """Whether it began just as something was printed."""
        return any(at - LULL < began < at + READER_STARTS_WITHIN for at in self._printed_at)

    def _was_addressed(self, speech: Spoken, question: OpenQuestion, locale: Locale) -> bool:
        could_say_it = locale.manifest.wake_word.lower() in self._words
        needed_it = question.wake_word and speech.meaning.first.verb not in NEED_NO_WAKE_WORD
        return needed_it and not could_say_it
