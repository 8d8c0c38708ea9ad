"""From a stream of sound to decisions: when speech begins, and when to stop waiting for more.

Speech opens an attempt. A short pause gets it a verdict from Vosk and, if that is in doubt, a
second opinion. The verdict sets how long to wait, so it is ready when the wait ends. More speech
before then sends the attempt back to hearing, and a nearer voice replaces it with a new one.
"""

import logging
from collections import deque
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.listen.decide.reporting import Report, Reporter
from voicegame.audio.listen.decide.verdict import Ruling, Verdict, judge, wants_second_opinion
from voicegame.audio.listen.decide.waiting import WHEN_MORE_MAY_FOLLOW, broke_off, wait_after
from voicegame.audio.listen.hearing import WAKE, Hearing
from voicegame.audio.listen.recognise.by_vosk import Recogniser
from voicegame.audio.listen.recognise.whisper.prompt import prompt_for, with_numbers_spelt
from voicegame.audio.listen.segment.backlog import Backlog
from voicegame.audio.listen.segment.lulls import Lulls
from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS, SpeechGate, level_of
from voicegame.audio.listen.segment.surroundings import Surroundings
from voicegame.audio.listen.segment.utterance import SOFT_EDGE, Attempt
from voicegame.language.expectation import RESCUE
from voicegame.understanding.open_question import OpenQuestion

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

# Frames of quiet before the first verdict.
FIRST_LOOK, FIRST_LOOK_IN_NOISE = 4, 7
SECOND_OPINION_TAKES = 0.15  # seconds, and so is asked for that much before the wait ends
SECOND_OPINION_BY = 0.35  # seconds of quiet, however long the wait
VOSK_WAITS = 0.5  # before it calls an utterance over
LEAD_SECONDS = 0.5
LAST_FRAMES_KEPT = 4  # as lead for the next attempt; more would repeat the end of this one
LONGEST_ANSWER_SECONDS = 7  # of speech
log = logging.getLogger(__name__)


class State(Enum):
    IDLE = auto()
    HEARING = auto()  # the attempt has speech that no verdict covers
    WAITING = auto()  # for more, with a verdict from Vosk
    SETTLED = auto()  # the same, and there is no second opinion still to ask for
    SKIPPING = auto()  # talk, which stays talk for as long as it goes on


@dataclass(frozen=True)
class Judged:
    hearing: Hearing
    verdict: Verdict
    last_word_at: float


class Listener:
    def __init__(self) -> None:
        self.recognisers: dict[str, Recogniser] = {}
        self.second: Whisper | None = None
        self.question: OpenQuestion | None = None
        self.gate = SpeechGate()
        self._backlog = Backlog()
        self._surroundings = Surroundings()
        self._lulls = Lulls()
        self._reporter = Reporter()
        self._lead: deque[Samples] = deque(maxlen=round(LEAD_SECONDS / FRAME_SECONDS))
        self._state = State.IDLE
        self._attempt: Attempt | None = None
        self._judged: Judged | None = None  # the latest verdict on the attempt
        self._now = 0.0

    @property
    def talked_for(self) -> float:
        """Seconds of speech from whoever is talking now."""
        attempt = self._attempt
        if attempt and attempt.quiet_frames * FRAME_SECONDS < WHEN_MORE_MAY_FOLLOW:
            return attempt.speech_frames * FRAME_SECONDS
        return 0

    def prepare(self) -> None:
        """Build the grammar while nobody is waiting for it."""
        if self.question and self.question.language in self.recognisers:
            self.recognisers[self.question.language].decoder(self.question)

    def start_afresh(self) -> None:
        """Forget whatever is being said, and what has been kept for a model that is loading."""
        self._backlog.clear()
        self._forget_the_speech()

    def _forget_the_speech(self) -> None:
        self._end_attempt()
        self._lead.clear()

    def feed(
        self, samples: Samples, *, narrating: bool = False, to_decode: Samples | None = None
    ) -> list[Report]:
        """`to_decode` is the same sound in a form that suits Vosk better than it does the gate."""
        self._backlog.expect(self.question)
        # The first question does not wait for the model, so a quick answer has to.
        is_loading = self.question is not None and self.question.language not in self.recognisers
        is_before_the_question = self.question is not None and not self.question.has_been_put
        # Loading upsets the canceller's timing: echo gets through, and `narrating` comes late.
        if is_loading and (narrating or is_before_the_question):
            samples = to_decode = samples * 0
        arrived = self._backlog.add(samples, samples if to_decode is None else to_decode, narrating)
        if is_loading:
            self._backlog.drop_stale()
            return []
        if self._attempt and (self.question is None or self._microphone_has_opened(self._attempt)):
            self._forget_the_speech()
        reports = []
        for for_gate, frame, over_speech in self._backlog.take(arrived):
            self._now += FRAME_SECONDS
            reports += self._step(frame, self.gate.is_speech(for_gate), over_speech=over_speech)
        return reports

    def _microphone_has_opened(self, attempt: Attempt) -> bool:
        """As by the push-to-talk key."""
        was_shut = attempt.question.scope.topics == (RESCUE,)
        return was_shut and self.question is not None and self.question.scope.topics != (RESCUE,)

    def _step(self, frame: Samples, is_speech: bool, *, over_speech: bool) -> list[Report]:
        level, attempt = level_of(frame), self._attempt
        self._surroundings.add(level, is_speech=is_speech)
        self._lulls.add(is_speech=is_speech)
        if attempt and is_speech and self._gives_way(attempt, level):
            self._end_attempt()
        if is_speech and not self._attempt:
            self._begin(over_speech=over_speech)
        self._lead.append(frame)
        if (attempt := self._attempt) is None:
            return []
        is_speech = is_speech and attempt.is_own(level)
        attempt.add(frame, is_speech=is_speech)
        if is_speech and self._state is not State.SKIPPING:
            self._state = State.HEARING
        is_too_long = attempt.speech_frames * FRAME_SECONDS > LONGEST_ANSWER_SECONDS
        if self._state is State.HEARING:
            self._hear(attempt, must_end=is_too_long)
        if self._state is State.HEARING or self._judged is None:
            return []
        wait = self._wait(attempt, self._judged)
        if self._state is State.WAITING:
            if self._waited(attempt) < min(wait - SECOND_OPINION_TAKES, SECOND_OPINION_BY):
                return []
            self._ask_second(attempt, self._judged)
            wait = self._wait(attempt, self._judged)
        if self._waited(attempt) < wait and not is_too_long:
            return []
        return self._decide(attempt, self._judged)

    def _gives_way(self, attempt: Attempt, level: float) -> bool:
        judged = self._judged
        had_no_words = judged and not (
            judged.hearing.guesses[0].text or judged.hearing.dictated.text
        )
        if had_no_words and self._state is not State.HEARING:
            return True
        is_rising = level > attempt.peak / 2
        return is_rising and attempt.is_outdone_by(level, self._surroundings.background())

    def _begin(self, *, over_speech: bool) -> None:
        if not (self.question and (recogniser := self.recognisers.get(self.question.language))):
            return
        background, lead = self._surroundings.background(), list(self._lead)
        self._attempt = Attempt(
            recogniser,
            self.question,
            lead[-SOFT_EDGE - 2 :] if background.is_talk else lead,
            background=background,
            over_speech=over_speech,
            began_at=self._now - FRAME_SECONDS,
            quiet_before=self._lulls.latest,
        )
        self._state = State.HEARING

    def _hear(self, attempt: Attempt, *, must_end: bool) -> None:
        has_ended = attempt.decode()
        first_look = FIRST_LOOK_IN_NOISE if self._is_noisy(attempt) else FIRST_LOOK
        if not (has_ended or must_end or attempt.quiet_frames >= first_look):
            return
        evidence = attempt.evidence(is_noisy=self.gate.noisy)
        hearing = Hearing(evidence, attempt.locale, attempt.question)
        verdict = judge(hearing, over_speech=attempt.over_speech)
        last_word_at = self._now - (
            VOSK_WAITS if has_ended else attempt.quiet_frames * FRAME_SECONDS
        )
        earlier = self._judged
        if earlier and earlier.hearing.guesses[0].text == hearing.guesses[0].text:
            # Noise that opened the gate without adding a word does not start the wait again.
            last_word_at = earlier.last_word_at if self.gate.noisy else last_word_at
        self._judged = Judged(hearing, verdict, last_word_at)
        can_ask = self.second is not None and self.second.knows(attempt.question.language)
        if can_ask and wants_second_opinion(hearing, verdict):
            self._state = State.WAITING
        else:
            self._settle(attempt, verdict)

    def _ask_second(self, attempt: Attempt, judged: Judged) -> None:
        assert self.second is not None
        question, locale = attempt.question, attempt.locale
        prompt = prompt_for(question, locale, judged.hearing.evidence.seconds)
        second = self.second.transcribe(attempt.sound(), question.language, prompt)
        second = replace(second, text=with_numbers_spelt(second.text, locale))
        hearing = Hearing(replace(judged.hearing.evidence, second=second), locale, question)
        self._judged = replace(
            judged, hearing=hearing, verdict=judge(hearing, over_speech=attempt.over_speech)
        )
        self._settle(attempt, self._judged.verdict)

    def _settle(self, attempt: Attempt, verdict: Verdict) -> None:
        # The wake word may come at any point in the talk.
        skips = verdict.is_talk and not attempt.question.wake_word
        self._state = State.SKIPPING if skips else State.SETTLED

    def _is_noisy(self, attempt: Attempt) -> bool:
        # What is left of the game's own voice is no noise: it has been lowered by now.
        return (self.gate.noisy or attempt.is_over_talk) and not attempt.over_speech

    def _wait(self, attempt: Attempt, judged: Judged) -> float:
        return wait_after(attempt, judged.hearing, judged.verdict, is_noisy=self._is_noisy(attempt))

    def _waited(self, attempt: Attempt) -> float:
        if self._state is State.SKIPPING or self._judged is None:
            return attempt.quiet_frames * FRAME_SECONDS
        return self._now - self._judged.last_word_at

    def _decide(self, attempt: Attempt, judged: Judged) -> list[Report]:
        hearing, verdict = judged.hearing, judged.verdict
        was_cut_off = verdict.meaning is None and broke_off(attempt, hearing)
        if was_cut_off:
            verdict = replace(verdict, ruling=Ruling.MISSED)
        log.info("Question %s: %s; from %s", attempt.question.number, verdict, hearing)
        self._end_attempt()
        if verdict.ruling is not Ruling.IGNORE:
            self._surroundings.forget(self._now - attempt.began_at)
        if verdict.meaning == WAKE or not attempt.is_over_talk:
            self._lead = deque(list(self._lead)[-LAST_FRAMES_KEPT:], self._lead.maxlen)
        return self._reporter.report(
            attempt,
            hearing,
            verdict,
            ended_at=judged.last_word_at,
            now=self._now,
            broke_off=was_cut_off,
        )

    def _end_attempt(self) -> None:
        if self._attempt:
            self._attempt.abandon()
        self._state, self._attempt, self._judged = State.IDLE, None, None
