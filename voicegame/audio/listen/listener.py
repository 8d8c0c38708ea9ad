"""From a stream of sound to decisions: when speech begins, and when to stop waiting for more."""

import logging
from collections import deque
from dataclasses import replace

from voicegame.audio.listen.attempt import Attempt
from voicegame.audio.listen.backlog import Backlog
from voicegame.audio.listen.judge import WAKE, Verdict
from voicegame.audio.listen.recogniser import Recogniser
from voicegame.audio.listen.sources import Samples
from voicegame.audio.listen.speech_gate import FRAME_SECONDS, SpeechGate
from voicegame.audio.process.wire import Heard, Woken
from voicegame.commands import Common
from voicegame.inputs import Certainty, Missed, Spoken
from voicegame.language.expectation import RESCUE, Scope
from voicegame.meaning import Meaning
from voicegame.understanding.open_question import OpenQuestion

# Seconds of quiet before deciding.
AFTER_A_WHOLE_PHRASE = 0.19
WHEN_MORE_MAY_FOLLOW = 0.45  # "roll" … "the drops"
IN_A_LIST = 1.3  # "keep the bees" … "and the drops"
WHEN_UNFINISHED = 1.5  # "lift hive" …
AFTER_TALK = 0.5  # "I think it was" … "number two"
LONGER_IN_NOISE = 1.7  # times, for the two shortest waits

VOSK_WAITS = 0.5  # before it calls an utterance over
LEAD_SECONDS = 0.5
LAST_FRAMES_KEPT = 4  # as lead for the next attempt; more would repeat the end of this one
LONGEST_COMMAND_SECONDS = 7
AWAKE_SECONDS = 8
SAID_AGAIN_SECONDS = 15
log = logging.getLogger(__name__)


class Listener:
    def __init__(self) -> None:
        self.recognisers: dict[str, Recogniser] = {}
        self.question: OpenQuestion | None = None
        self._gate = SpeechGate()
        self._backlog = Backlog()
        self._before: deque[Samples] = deque(maxlen=round(LEAD_SECONDS / FRAME_SECONDS))
        self._attempt: Attempt | None = None
        self._verdict: Verdict | None = None  # on the attempt so far
        self._judged = False  # whether that verdict still stands
        self._now = self._quiet = self._speech = self._last_word_at = self._awake_until = 0.0
        self._previous, self._previous_at = Verdict("noise"), 0.0

    @property
    def talked_for(self) -> float:
        """Seconds of speech from whoever is talking now."""
        return self._speech if self._attempt and self._quiet < WHEN_MORE_MAY_FOLLOW else 0

    def prepare(self) -> None:
        """Build the grammar while nobody is waiting for it."""
        if not self._attempt and self.question and self.question.language in self.recognisers:
            self.recognisers[self.question.language].decoder(self.question)

    def feed(
        self, samples: Samples, *, narrating: bool = False, to_decode: Samples | None = None
    ) -> list[Heard | Woken]:
        """`to_decode` is the same sound in a form that suits Vosk better than it does the gate."""
        self._backlog.expect(self.question)
        arrived = self._backlog.add(samples, samples if to_decode is None else to_decode, narrating)
        # The first question does not wait for the model, so a quick answer has to.
        if self.question and self.question.language not in self.recognisers:
            self._backlog.drop_stale()
            return []
        heard = []
        for for_gate, frame, over_speech in self._backlog.take(arrived):
            self._now += FRAME_SECONDS
            if decided := self._step(frame, self._gate.is_speech(for_gate), over_speech):
                heard.append(decided)
        return heard

    def _step(self, frame: Samples, speech: bool, narrating: bool) -> Heard | Woken | None:
        speech &= not (self._attempt and self._attempt.is_fading(frame))
        self._quiet = 0 if speech else self._quiet + FRAME_SECONDS
        if speech and self._verdict and self._verdict.kind == "noise":
            self._attempt = None
        if speech and not self._attempt:
            self._begin(narrating)
        self._speech += FRAME_SECONDS * speech
        self._before.append(frame)
        attempt, verdict = self._attempt, self._verdict
        if attempt is None:
            return None
        # Talk stays talk for as long as it goes on, and is not worth decoding.
        self._judged &= not speech or bool(
            verdict and verdict.kind == "talk" and not verdict.unfinished
        )
        ended = attempt.add(frame, decode=not self._judged)
        too_long = attempt.length * FRAME_SECONDS > LONGEST_COMMAND_SECONDS
        # What is left of the game's own voice is no noise: it has been lowered by now.
        stretch = LONGER_IN_NOISE if self._gate.noisy and not attempt.over_speech else 1
        paused = self._quiet >= AFTER_A_WHOLE_PHRASE * stretch
        if not self._judged and (ended or too_long or paused):
            self._judge(attempt, VOSK_WAITS if ended else self._quiet)
        verdict = self._verdict
        if not (self._judged and verdict):
            return None
        # Noise that opened the gate without adding a word does not start the wait again.
        waited = self._quiet if verdict.kind == "talk" else self._now - self._last_word_at
        if waited < _patience(attempt, verdict, stretch) and not too_long:
            return None
        self._attempt = None
        self._before = deque(list(self._before)[-LAST_FRAMES_KEPT:], self._before.maxlen)
        return self._decide(attempt, verdict if attempt.over_speech else self._in_context(verdict))

    def _judge(self, attempt: Attempt, quiet: float) -> None:
        verdict = attempt.verdict(noisy=self._gate.noisy)
        earlier, self._verdict, self._judged = self._verdict, verdict, True
        if earlier is None or earlier.text != verdict.text:
            self._last_word_at = self._now - quiet

    def _begin(self, narrating: bool) -> None:
        question, self._verdict, self._judged = self.question, None, False
        self._speech = 0
        if question and (recogniser := self.recognisers.get(question.language)):
            self._attempt = Attempt(recogniser, question, list(self._before), narrating)

    def _in_context(self, verdict: Verdict) -> Verdict:
        """The same near miss twice in a row is probably a player who is heard badly, so ask."""
        previous, since = self._previous, self._now - self._previous_at
        if verdict.kind != "noise":
            self._previous, self._previous_at = verdict, self._now
        if (
            verdict.near_miss
            and previous.near_miss == verdict.near_miss
            and since < SAID_AGAIN_SECONDS
        ):
            return replace(verdict, kind="doubtful", command=verdict.near_miss)
        return verdict

    def _decide(self, attempt: Attempt, verdict: Verdict) -> Heard | Woken | None:
        asked, kind = attempt.question, verdict.kind
        log.info("At %.2f s, for question %s: %s", self._now, asked.number, verdict)
        if kind not in ("sure", "doubtful", "unclear"):
            return None
        if asked.wake_word:
            awake = verdict.woken or self._now < self._awake_until
            if not (awake or attempt.locale.phrases.parse(verdict.text, Scope((RESCUE,)))):
                return None
            self._awake_until = self._now + AWAKE_SECONDS * (verdict.command == WAKE)
        if verdict.command == WAKE:
            return Woken()
        speech: Spoken | Missed
        if verdict.command is None:
            speech = Missed(
                text=verdict.text,
                language=asked.language,
                question_number=asked.number,
                over_speech=attempt.over_speech,
            )
        else:
            speech = Spoken(
                text=verdict.text,
                language=asked.language,
                question_number=asked.number,
                over_speech=attempt.over_speech,
                meaning=Meaning((verdict.command,)),
                began_at=self._now - attempt.length * FRAME_SECONDS,
                ended_at=self._last_word_at,
                before_the_question=not asked.has_been_put,
                certainty=Certainty.SURE if kind == "sure" else Certainty.DOUBTFUL,
                rivals=verdict.rivals,
            )
        return Heard(speech, self._now)


def _patience(attempt: Attempt, verdict: Verdict, stretch: float) -> float:
    command = verdict.command
    if command is None:
        return WHEN_UNFINISHED if verdict.unfinished else AFTER_TALK
    if not verdict.unfinished or (attempt.over_speech and command.verb is Common.STOP):
        return AFTER_A_WHOLE_PHRASE
    listing = command.arguments() and command.verb.value in attempt.locale.phrases.may_pause
    return IN_A_LIST if listing else WHEN_MORE_MAY_FOLLOW * stretch
