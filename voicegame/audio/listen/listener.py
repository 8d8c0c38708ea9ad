"""Joins the stages: it follows an utterance, has it recognised at a pause, and waits for more.

Vosk is asked first, since it has kept up with the speech. Whisper and the player's examples are
asked while the wait runs, unless Vosk leaves no doubt. More speech before its end starts over.
"""

import logging
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.listen.decide.candidates import SENTENCE_FROM, Evidence
from voicegame.audio.listen.decide.reporting import Report, Reporter
from voicegame.audio.listen.decide.verdict import NEAR_FROM, Ruling, Verdict, decide
from voicegame.audio.listen.decide.waiting import WHEN_MORE_MAY_FOLLOW, wait_after
from voicegame.audio.listen.recognise.answers import answers_for
from voicegame.audio.listen.recognise.by_examples import OwnExamples
from voicegame.audio.listen.recognise.opinion import Opinion, Recogniser
from voicegame.audio.listen.segment.backlog import Backlog, Frame
from voicegame.audio.listen.segment.segmenter import Segmenter
from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS
from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.language.expectation import RESCUE
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.by_vosk import Vosk
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

FIRST_LOOK, LATER_LOOK = 4, 7  # frames of quiet; the second in noise, and for Whisper
VOSK_WAITS = 0.5  # seconds, before it calls an utterance over
BEYOND_DOUBT = 0.97
LONGEST_ANSWER_SECONDS = 7  # of speech
LONGEST_TAKE_SECONDS = 2
log = logging.getLogger(__name__)


class State(Enum):
    HEARING = auto()  # there is speech that no verdict covers
    WAITING = auto()  # with Vosk's verdict, and the others still to be asked
    SETTLED = auto()
    SKIPPING = auto()  # talk, which stays talk for as long as it goes on


@dataclass
class Attempt:
    """To make out one utterance, under the question that was open when it began."""

    utterance: Utterance
    question: OpenQuestion
    locale: Locale
    state: State = State.HEARING
    opinions: list[Opinion] = field(default_factory=list)
    judged: tuple[Evidence, Verdict] | None = None
    last_word_at: float = 0.0


class Listener:
    def __init__(self) -> None:
        self.locales: dict[str, Locale] = {}  # that are ready to be heard
        self.vosk: dict[str, Vosk] = {}
        self.whisper: Whisper | None = None
        self.question: OpenQuestion | None = None
        self.segmenter = Segmenter()
        self._backlog, self._reporter = Backlog(), Reporter()
        self._attempt: Attempt | None = None

    @property
    def talked_for(self) -> float:
        """Seconds of speech from whoever is talking now."""
        utterance = self.segmenter.utterance
        if utterance and utterance.quiet_frames * FRAME_SECONDS < WHEN_MORE_MAY_FOLLOW:
            return utterance.speech_frames * FRAME_SECONDS
        return 0

    def add_language(self, locale: Locale, vosk: "Vosk | None") -> None:
        self.vosk |= {locale.tag: vosk} if vosk else {}
        self.locales[locale.tag] = locale

    def prepare(self) -> None:
        """Build the grammar and the like while nobody is waiting for them."""
        if (question := self.question) and question.language in self.locales:
            answers_for(self.locales[question.language], question.scope)
            if vosk := self.vosk.get(question.language):
                vosk.decoder(question)

    def start_afresh(self) -> None:
        """Forget whatever is being said, and what has been kept for a model that is loading."""
        self._backlog.clear()
        self.segmenter.forget()

    def feed(
        self, samples: Samples, *, narrating: bool = False, to_decode: Samples | None = None
    ) -> list[Report]:
        """`to_decode` is the same sound in a form that suits the models better than the gate."""
        question = self.question
        self._backlog.expect(question)
        # The first question does not wait for the model, so a quick answer has to.
        is_loading = question is not None and not self._can_hear(question)
        # Loading upsets the canceller's timing: echo gets through, and `narrating` comes late.
        if question and is_loading and (narrating or not question.has_been_put):
            samples = to_decode = samples * 0
        arrived = self._backlog.add(samples, samples if to_decode is None else to_decode, narrating)
        if is_loading:
            self._backlog.drop_stale()
            return []
        if self._attempt and _is_shut(self._attempt.question) and not _is_shut(question):
            self.segmenter.forget()  # as by the push-to-talk key
        return [report for frame in self._backlog.take(arrived) for report in self._step(frame)]

    def _can_hear(self, question: OpenQuestion) -> bool:
        language = question.language
        by_vosk = language in self.vosk and not (question.is_a_lesson and self.whisper is None)
        return language in self.locales and bool(by_vosk or self._whisper_for(language))

    def _whisper_for(self, language: str) -> "Whisper | None":
        return self.whisper if self.whisper and self.whisper.knows(language) else None

    def _step(self, frame: Frame) -> list[Report]:
        attempt = self._attempt
        is_judged = attempt and attempt.state is not State.HEARING
        has_no_words = bool(attempt and is_judged and not _has_words(attempt.opinions))
        is_speech = self.segmenter.add(frame, has_no_words=has_no_words)
        if self.question is None:
            self.segmenter.utterance = None
        if self.question is None or (utterance := self.segmenter.utterance) is None:
            self._attempt = None
            return []
        if attempt is None or attempt.utterance is not utterance:
            attempt = Attempt(utterance, self.question, self.locales[self.question.language])
        self._attempt = attempt
        if is_speech and attempt.state is not State.SKIPPING:
            attempt.state = State.HEARING
        is_too_long = utterance.speech_frames * FRAME_SECONDS > LONGEST_ANSWER_SECONDS
        if attempt.state is State.HEARING:
            self._hear(attempt, must_end=is_too_long)
        if attempt.state is State.WAITING and self._quiet_for(attempt) > self._look_again(attempt):
            self._ask_the_others(attempt)
        if attempt.state in (State.HEARING, State.WAITING):
            return []
        return self._finish(attempt) if is_too_long or self._has_waited(attempt) else []

    def _hear(self, attempt: Attempt, *, must_end: bool) -> None:
        utterance, question = attempt.utterance, attempt.question
        vosk = self.vosk.get(question.language)
        if self.whisper and self.whisper.is_better_alone(attempt.locale):
            vosk = None
        has_ended = vosk is not None and vosk.follow(utterance, question)
        look = LATER_LOOK if self.segmenter.is_noisy else FIRST_LOOK
        if not (has_ended or must_end or utterance.quiet_frames >= look):
            return
        earlier = [next(iter(o.scores), "") for o in attempt.opinions[:1]]
        attempt.opinions = [vosk.opinion(utterance, question, attempt.locale)] if vosk else []
        # Noise that opened the gate without adding a word does not start the wait again.
        adds_nothing = vosk and earlier == [next(iter(attempt.opinions[0].scores))]
        if not (adds_nothing and self.segmenter.gate.noisy):
            quiet_for = VOSK_WAITS if has_ended else utterance.quiet_frames * FRAME_SECONDS
            attempt.last_word_at = self.segmenter.now - quiet_for
        attempt.state = State.WAITING
        if vosk:
            self._judge(attempt)
            if must_end or not self._wants_the_others(attempt):
                self._settle(attempt)
        elif must_end:
            self._ask_the_others(attempt)

    def _wants_the_others(self, attempt: Attempt) -> bool:
        assert attempt.judged
        question, (evidence, verdict) = attempt.question, attempt.judged
        is_mere_noise = not _has_words(attempt.opinions) and evidence.sound.prominence < NEAR_FROM
        is_sure = verdict.ruling is Ruling.ACT and verdict.probability >= BEYOND_DOUBT
        # The grammar has only the game's words, so "bird" is a sure "third" there.
        heard, written = verdict.phrase, evidence.transcript
        may_be_another_word = heard.word_count == 1 and heard.sense != written.sense
        is_plain = is_sure and not (may_be_another_word or question.examples)
        return bool(self._whisper_for(question.language)) and not (is_mere_noise or is_plain)

    def _look_again(self, attempt: Attempt) -> float:
        """Whisper holds the listener up, so it is not asked at every breath within a sentence."""
        is_short = attempt.utterance.speech_frames * FRAME_SECONDS < 1
        return 0 if is_short else LATER_LOOK * FRAME_SECONDS

    def _ask_the_others(self, attempt: Attempt) -> None:
        question, whisper = attempt.question, self.whisper
        assert whisper is not None
        others: list[Recogniser] = [whisper]
        if question.examples:
            others.append(OwnExamples(whisper))
        attempt.opinions += (r.opinion(attempt.utterance, question, attempt.locale) for r in others)
        self._judge(attempt)
        self._settle(attempt)

    def _judge(self, attempt: Attempt) -> None:
        sound = attempt.utterance.qualities()
        evidence = Evidence(attempt.opinions, sound, attempt.locale, attempt.question)
        attempt.judged = evidence, decide(evidence, over_speech=attempt.utterance.over_speech)

    def _settle(self, attempt: Attempt) -> None:
        assert attempt.judged
        evidence, verdict = attempt.judged
        written = evidence.transcript
        is_talk = written.word_count > SENTENCE_FROM and written.reading.strange_words > 1
        # The wake word may come at any point in the talk.
        skips = is_talk and verdict.ruling is Ruling.IGNORE and not attempt.question.wake_word
        attempt.state = State.SKIPPING if skips else State.SETTLED

    def _quiet_for(self, attempt: Attempt) -> float:
        if attempt.state is State.SKIPPING:
            return attempt.utterance.quiet_frames * FRAME_SECONDS
        return self.segmenter.now - attempt.last_word_at

    def _has_waited(self, attempt: Attempt) -> bool:
        assert attempt.judged
        over_speech, is_noisy = attempt.utterance.over_speech, self.segmenter.is_noisy
        wait = wait_after(*attempt.judged, over_speech=over_speech, is_noisy=is_noisy)
        return self._quiet_for(attempt) >= wait

    def _finish(self, attempt: Attempt) -> list[Report]:
        assert attempt.judged
        evidence, verdict = attempt.judged
        log.info("Question %s: %s; from %s", attempt.question.number, verdict, evidence)
        # In a lesson any near sound is an answer, whatever the recognisers make of it.
        is_a_take = attempt.question.is_a_lesson and evidence.sound.prominence >= NEAR_FROM / 2
        self.segmenter.finish(was_for_the_game=is_a_take or verdict.ruling is not Ruling.IGNORE)
        self._attempt = None
        if attempt.question.is_a_lesson and not is_a_take:
            return []
        return self._reporter.report(
            attempt.utterance,
            evidence,
            verdict,
            ended_at=attempt.last_word_at,
            now=self.segmenter.now,
            frames=self._frames_if_wanted(attempt, evidence),
        )

    def _frames_if_wanted(self, attempt: Attempt, evidence: Evidence) -> bytes:
        question, sound = attempt.question, evidence.sound
        is_clear = sound.prominence >= NEAR_FROM and not (
            sound.is_clipped or attempt.utterance.over_speech
        )
        is_a_good_take = is_clear and sound.seconds <= LONGEST_TAKE_SECONDS
        if self.whisper and is_a_good_take and (question.wants_frames or question.is_a_lesson):
            return self.whisper.frames_of(attempt.utterance)
        return b""


def _is_shut(question: OpenQuestion | None) -> bool:
    return question is not None and question.scope.topics == (RESCUE,)


def _has_words(opinions: list[Opinion]) -> bool:
    """An utterance that has not been recognised yet may have some."""
    return not opinions or any(
        o.transcript or (o.source != "whisper" and next(iter(o.scores), "")) for o in opinions
    )
