"""From a verdict to what the game is told."""

from typing import TypeAlias

from voicegame.audio.listen.decide.candidates import Evidence
from voicegame.audio.listen.decide.phrases import WAKE
from voicegame.audio.listen.decide.verdict import Ruling, Verdict
from voicegame.audio.listen.decide.waiting import beginning_in
from voicegame.audio.listen.recognise.answers import answers_for
from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.audio.process.wire import Heard, TooLoud, Woken
from voicegame.core.inputs import Certainty, Missed, Spoken
from voicegame.language.expectation import RESCUE, Scope

Report: TypeAlias = Heard | Woken | TooLoud
AWAKE_SECONDS = 8


class Reporter:
    def __init__(self) -> None:
        self._awake_until = 0.0

    def report(
        self,
        utterance: Utterance,
        evidence: Evidence,
        verdict: Verdict,
        *,
        ended_at: float,
        now: float,
        frames: bytes,
    ) -> list[Report]:
        question = evidence.question
        is_too_loud = evidence.sound.is_clipped and evidence.transcript.text
        too_loud: list[Report] = [TooLoud()] if is_too_loud else []
        begun = "" if verdict.meaning else beginning_in(evidence)
        broke_off = (
            " " in begun and begun in answers_for(evidence.locale, question.scope).beginnings
        )
        is_told = verdict.ruling is not Ruling.IGNORE or broke_off
        if not (
            question.is_a_lesson
            or (is_told and self._is_addressed(utterance, evidence, verdict, now))
        ):
            return too_loud
        if verdict.meaning == WAKE:
            return [Woken()]
        if verdict.meaning is None:
            missed = Missed(
                text=evidence.transcript.text,
                language=question.language,
                question_number=question.number,
                over_speech=utterance.over_speech,
                seconds=now - utterance.began_at,
                quiet_before=utterance.quiet_before,
                broke_off=broke_off,
                frames=frames,
            )
            return [Heard(missed, now), *too_loud]
        spoken = Spoken(
            text=verdict.phrase.text,
            language=question.language,
            question_number=question.number,
            over_speech=utterance.over_speech,
            meaning=verdict.meaning,
            certainty=Certainty.SURE if verdict.ruling is Ruling.ACT else Certainty.DOUBTFUL,
            rivals=verdict.rivals,
            began_at=utterance.began_at,
            ended_at=ended_at,
            seconds=now - utterance.began_at,
            quiet_before=utterance.quiet_before,
            before_the_question=not question.has_been_put,
            frames=frames,
        )
        return [Heard(spoken, now), *too_loud]

    def _is_addressed(
        self, utterance: Utterance, evidence: Evidence, verdict: Verdict, now: float
    ) -> bool:
        if not evidence.question.wake_word:
            return True
        is_awake = verdict.phrase.is_woken or utterance.began_at < self._awake_until
        if not (is_awake or evidence.locale.phrases.parse(verdict.phrase.text, Scope((RESCUE,)))):
            return False
        self._awake_until = now + AWAKE_SECONDS if verdict.meaning == WAKE else 0
        return True
