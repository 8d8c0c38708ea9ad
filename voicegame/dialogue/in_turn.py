"""Has a meaning obeyed if its time is right, and otherwise tells or asks why not."""

from dataclasses import replace

from voicegame.core.commands import Common
from voicegame.core.inputs import Certainty, Key, KeyUse, Pressed, Spoken
from voicegame.core.meaning import Meaning
from voicegame.core.messages import msg
from voicegame.dialogue.deciding import Decider
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Offer
from voicegame.dialogue.preferences import change_patience
from voicegame.dialogue.reply import Purpose
from voicegame.dialogue.responding import Responder
from voicegame.dialogue.single_keys import SingleKeys
from voicegame.dialogue.table_words import players_of
from voicegame.dialogue.turn_taking import LastAnswer, Timing, TurnTaking

ASK_FOR_THE_QUESTION = (
    Common.REPEAT,
    Common.NEVER_MIND,
    Common.CONTINUE,
    Common.PAUSE,
    Common.UNDO,
)


class InTurn:
    def __init__(self, responder: Responder, decider: Decider, keys: SingleKeys) -> None:
        self._responder, self._decider, self._keys = responder, decider, keys
        self._stack, self._asker = responder.stack, responder.asker
        self._turns = TurnTaking()

    def take(self, exchange: Exchange, meaning: Meaning) -> None:
        given, last, timing = exchange.given, self._turns.last, Timing.IN_TURN
        if last and (not self._asker.pending or isinstance(self._asker.pending, Offer)):
            patience = self._stack.patience_of(last.question.seat)
            timing = self._turns.timing(
                given, meaning, self._stack.top.question(), patience=patience
            )
        is_stale = (
            isinstance(given, Spoken) and given.question_number != self._asker.question_number
        )
        if (
            timing is Timing.IN_TURN
            and is_stale
            and meaning.first.verb in self._responder.expected()
        ):
            timing = Timing.IN_TURN if meaning.first.verb is Common.STOP else Timing.WHOSE
        match timing:
            case Timing.IN_TURN:
                self.obey(exchange, meaning)
            case Timing.TOO_LATE if last:
                self._too_late(exchange, last.question.seat)
            case Timing.WHOSE:
                self._ask_whose(exchange, meaning)

    def obey(self, exchange: Exchange, meaning: Meaning) -> None:
        stage = self._stack.top
        question, position = stage.question(), stage.position()
        number, expected = self._asker.question_number, self._responder.expected()
        self._decider.obey(exchange, meaning)
        verb, reply = meaning.first.verb, exchange.reply
        is_no_answer = verb not in (*expected, *ASK_FOR_THE_QUESTION) or not reply.question
        if reply.lines and is_no_answer and number == self._asker.question_number:
            self._only_inform(exchange)
        if question and (self._stack.top is not stage or stage.position() != position):
            self._turns.last = LastAnswer(question, exchange.given, meaning)

    def _only_inform(self, exchange: Exchange) -> None:
        """A single key gets its answer and no more."""
        reply = exchange.reply
        reply.purpose = Purpose.INFORMS
        if isinstance(exchange.given, Pressed | Key) and self._keys.use is KeyUse.SINGLE:
            reply.purpose, reply.question, reply.lead = Purpose.IN_PASSING, [], ""

    def _too_late(self, exchange: Exchange, seat: int | None) -> None:
        exchange.tell(msg("too-late-to-answer" if seat is None else "too-late-to-move"))
        self._tell_again_what_was_cut_off(exchange)
        self._responder.ask(exchange)
        self.offer_patience(exchange, seat)

    def _ask_whose(self, exchange: Exchange, meaning: Meaning) -> None:
        """As for a doubtful move, but with the name of the player whose move it would be."""
        doubtful = replace(exchange.given, certainty=Certainty.DOUBTFUL)
        if isinstance(doubtful, Spoken):
            doubtful = replace(doubtful, rivals=())
        before, seat = self._asker.pending, self._stack.asked().seat
        self.obey(replace(exchange, given=doubtful), meaning)
        if self._asker.pending is not before and exchange.reply.question:
            self._tell_again_what_was_cut_off(exchange)
            if seat is not None:
                whose = players_of(self._stack.base.setup()).about(seat, "whose-turn")
                exchange.to(self._stack.asked()).tell(whose)

    def _tell_again_what_was_cut_off(self, exchange: Exchange) -> None:
        """The reply silences the narration, which may not have got as far as the lifted bee."""
        given = exchange.given
        if isinstance(given, Spoken) and given.over_speech and given.before_the_question:
            exchange.reply.lines += self._responder.controls.latest

    def offer_patience(self, exchange: Exchange, seat: int | None) -> None:
        if self._turns.was_cut_off(seat) and not self._stack.patience_of(seat):
            players = players_of(self._stack.base.setup())
            question = (
                msg("offer-patience") if seat is None else players.about(seat, "offer-patience-to")
            )
            offer = Offer(change_patience(self._stack, seat, "more"), question)
            self._responder.ask_first(exchange, offer)
