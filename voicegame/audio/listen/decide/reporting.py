"""From a verdict to what the game is told, given what was heard just before."""

from dataclasses import replace
from typing import TypeAlias

from voicegame.audio.listen.decide.verdict import Ruling, Verdict, probabilities
from voicegame.audio.listen.hearing import WAKE, Hearing
from voicegame.audio.listen.segment.utterance import Attempt
from voicegame.audio.process.wire import Heard, TooLoud, Woken
from voicegame.core.inputs import Certainty, Missed, Spoken
from voicegame.language.expectation import RESCUE, Scope

Report: TypeAlias = Heard | Woken | TooLoud
AWAKE_SECONDS = 8
SAID_AGAIN_SECONDS = 15
NEAR_MISS_FROM = 0.02  # the probability


class Reporter:
    def __init__(self) -> None:
        self._awake_until = 0.0
        self._near_miss, self._near_miss_at = "", 0.0  # its gist

    def report(
        self,
        attempt: Attempt,
        hearing: Hearing,
        verdict: Verdict,
        *,
        ended_at: float,
        now: float,
        broke_off: bool,
    ) -> list[Report]:
        too_loud: list[Report] = [TooLoud()] if hearing.evidence.is_clipped else []
        verdict = self._if_said_again(hearing, verdict, now) if not attempt.over_speech else verdict
        if verdict.ruling is Ruling.IGNORE or not self._is_addressed(attempt, verdict, now):
            return too_loud if hearing.dictated.text else []
        if verdict.meaning == WAKE:
            return [Woken()]
        question = attempt.question
        if verdict.meaning is None:
            speech = Missed(
                text=hearing.open_wording.text,
                language=question.language,
                question_number=question.number,
                over_speech=attempt.over_speech,
                broke_off=broke_off,
            )
            return [Heard(speech, now), *too_loud]
        spoken = Spoken(
            text=verdict.wording.text,
            language=question.language,
            question_number=question.number,
            over_speech=attempt.over_speech,
            meaning=verdict.meaning,
            certainty=Certainty.SURE if verdict.ruling is Ruling.ACT else Certainty.DOUBTFUL,
            rivals=verdict.rivals,
            began_at=attempt.began_at,
            ended_at=ended_at,
            quiet_before=attempt.quiet_before,
            before_the_question=not question.has_been_put,
        )
        return [Heard(spoken, now), *too_loud]

    def _if_said_again(self, hearing: Hearing, verdict: Verdict, now: float) -> Verdict:
        """The same near miss twice in a row is probably a player who is heard badly, so ask."""
        if not hearing.guesses[0].text:
            return verdict
        before, since = self._near_miss, now - self._near_miss_at
        self._near_miss, self._near_miss_at = "", now
        ranked = probabilities(hearing)
        if verdict.meaning or verdict.is_talk or not ranked or ranked[0][0] < NEAR_MISS_FROM:
            return verdict
        wording = ranked[0][1].wording
        self._near_miss = wording.gist
        if wording.gist == before and since < SAID_AGAIN_SECONDS:
            return replace(verdict, ruling=Ruling.ASK, wording=wording)
        return verdict

    def _is_addressed(self, attempt: Attempt, verdict: Verdict, now: float) -> bool:
        if not attempt.question.wake_word:
            return True
        is_awake = verdict.wording.is_woken or attempt.began_at < self._awake_until
        if not (is_awake or attempt.locale.phrases.parse(verdict.wording.text, Scope((RESCUE,)))):
            return False
        self._awake_until = now + AWAKE_SECONDS if verdict.meaning == WAKE else 0
        return True
