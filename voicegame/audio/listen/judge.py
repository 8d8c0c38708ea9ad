"""Was that a command? The grammar's guesses are weighed against plain dictation of the same sound.

A grammar makes a command of anything, and Vosk's confidence says little. But when the words were
something else, dictation explains the sound far better. This needs no [unk] in the model.
The thresholds are differences of log likelihood, set on the benchmark's tuning part.
"""

from dataclasses import dataclass, replace
from typing import Literal

from voicegame.audio.listen.grammar import Grammar
from voicegame.audio.listen.recogniser import Guess
from voicegame.commands import Command, Verb
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locale
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion

# How much better dictation may do. Each further word costs dictation more than the grammar.
SURE_BELOW = 3.0
DOUBTFUL_BELOW = 5.0
NEAR_MISS_BELOW = 14.0
STRICTER_A_WORD = 0.5
STRICTER_OVER_SPEECH = 3.0
KINDER_TO_NARROW_BAND = 3.0  # a telephone-quality headset leaves dictation guessing
KINDER_IN_NOISE = 1.5  # to phrases of three words or more
CLEAR_LEAD = 0.75  # over a guess that means something else
ATTEMPT_BELOW = -1.0
WORDS_TO_TRUST_ANY_FORM = 3
WORDS_IN_A_SENTENCE = 3  # if the grammar makes one word of these, it took the rest for noise


class _ListenerVerb(Verb):
    WAKE = "wake"


WAKE = Command(_ListenerVerb.WAKE)


@dataclass(frozen=True)
class Verdict:
    kind: Literal["sure", "doubtful", "unclear", "talk", "fragment", "noise"]
    text: str = ""
    command: Command | None = None
    unfinished: bool = False  # a longer phrase starts this way
    woken: bool = False
    rivals: tuple[Command, ...] = ()  # when these other readings are the only doubt
    near_miss: Command | None = None  # what it was, if it was a command badly heard


@dataclass(frozen=True)
class Judge:
    locale: Locale
    grammar: Grammar
    question: OpenQuestion
    over_speech: bool
    narrow_band: bool
    noisy: bool

    def verdict(self, guesses: list[Guess], dictated: Guess) -> Verdict:
        readings = [(guess, command) for guess in guesses if (command := self._meaning(guess))]
        top = guesses[0]
        if not readings or not (top.text or self.narrow_band):
            return self._no_command(top, dictated)
        best, command = next((r for r in readings if r[0].text == dictated.text), readings[0])
        led_in = top.text.partition(" ")[0] in self.locale.phrases.lead_ins
        if led_in and best.score < top.score - CLEAR_LEAD:
            return self._no_command(top, dictated)
        words, agreed = best.text.count(" ") + 1, dictated.text == best.text
        shortfall = self._shortfall(best, dictated)
        if self.narrow_band:
            shortfall -= KINDER_TO_NARROW_BAND
        if self.noisy and words >= 3:
            shortfall -= KINDER_IN_NOISE
        if agreed:
            shortfall = min(shortfall, 0)
        if shortfall > DOUBTFUL_BELOW:
            near = best is top and words > 1 and shortfall < NEAR_MISS_BELOW
            return replace(self._no_command(top, dictated), near_miss=command if near else None)
        meant = self._plain(command)
        rivals_above = best.score + (CLEAR_LEAD if agreed and words > 1 else -CLEAR_LEAD)
        close = (other for guess, other in readings if guess.score > rivals_above)
        rivals = tuple(other for other in close if self._plain(other) != meant)
        limit = SURE_BELOW - STRICTER_OVER_SPEECH if self.over_speech else SURE_BELOW
        part_of_a_sentence = words == 1 and len(dictated.text.split()) >= WORDS_IN_A_SENTENCE
        clear = shortfall < limit and not part_of_a_sentence
        text = self._after_wake_word(best.text)
        return Verdict(
            "sure" if clear and not rivals else "doubtful",
            text,
            command,
            unfinished=command == WAKE or text in self.grammar.beginnings,
            woken=text != best.text,
            rivals=rivals if clear else (),
        )

    def _no_command(self, top: Guess, dictated: Guess) -> Verdict:
        text = self._after_wake_word(top.text)
        words, shortfall = text.split(), self._shortfall(top, dictated)
        unfinished = text in self.grammar.beginnings and shortfall < DOUBTFUL_BELOW
        attempt = len(words) > 1 and words[0] in self.grammar.openers and shortfall < ATTEMPT_BELOW
        if attempt:
            return Verdict("unclear", text, None, unfinished, text != top.text)
        if " " in dictated.text:
            return Verdict("talk", text, None, unfinished)
        return Verdict("fragment" if top.text else "noise", text, None, unfinished)

    def _shortfall(self, guess: Guess, dictated: Guess) -> float:
        behind = dictated.score - guess.score - self.grammar.ballast_cost
        return behind + STRICTER_A_WORD * guess.text.count(" ")

    def _meaning(self, guess: Guess) -> Command | None:
        text = self._after_wake_word(guess.text)
        if guess.text and not text:
            return WAKE
        words = [word for word in text.split() if word not in self.locale.phrases.polite]
        # The short forms that are meant for typing are what noise and fragments come out as.
        if len(words) < WORDS_TO_TRUST_ANY_FORM and " ".join(words) not in self.grammar.sentences:
            return None
        return next(iter(exact_meanings(text, self.locale, self.question)), None)

    def _after_wake_word(self, text: str) -> str:
        wake_word = self.locale.phrases.wake_word if self.question.wake_word else ""
        return text.removeprefix(wake_word).lstrip()

    def _plain(self, command: Command) -> str:
        """So that "three" and "lift hive three" are no rivals."""
        if self.question.game in self.question.scope.topics:
            return GAMES[self.question.game].talk.interpret_unseen(command).text
        return " ".join(command.arguments()) or command.verb.value
