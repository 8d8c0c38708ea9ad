"""How the open question is put: shorter after success, and fuller after each failure."""

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Missed
from voicegame.core.messages import msg
from voicegame.core.sounds import NOT_UNDERSTOOD, YOUR_TURN, Cue
from voicegame.dialogue.commands.key_map import A_NEW_KEY
from voicegame.dialogue.model.actions import Question, Situation, Style
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import choices_of, own_question, plan, question_to_answer
from voicegame.dialogue.model.yes_or_no import offer, one_by_one
from voicegame.dialogue.output.prompts import add_lead, put_as_it_is, put_with_prompt
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.participant import Participant
from voicegame.table.record import ask_entry

FORM_AFTER_FAILURES = {1: "again", 2: "example"}
CUT_OFFS_BEFORE_AN_OFFER = 2


def ask(exchange: Exchange, situation: Situation, who: Participant, form: str = "") -> None:
    """The room's question goes into the reply. A page shows its own from the state."""
    question, reply = question_to_answer(situation), exchange.reply
    if question is None:
        who.asked_seat = None
    if question is None or situation.state.is_paused or reply.leave:
        return
    _record(exchange, situation, who, question)
    if not who.sender.is_the_host:
        reply.asks_again = True
        return
    message = question.message
    if not situation.pending:
        if question.seat not in (None, who.asked_seat) and not message.cues:
            message = message.with_cues(Cue(YOUR_TURN))
        who.asked_seat = who.asked_seat if question.seat is None else question.seat
        message = message.as_form(form or _usual_form(situation, who, question))
        if not who.side_trip and question.seat is None and situation.state.addressed_seat is None:
            # Anybody may answer it.
            exchange.in_language(situation.language).tell_other_languages([question.message])
    wording, line = exchange.world.wording, exchange.in_language(situation.language).line(message)
    if question.style in (Style.LIST, Style.FORMS):
        put_with_prompt(reply, wording, line, message)
    else:
        hint = wording.text(msg("prompt-yes-no"), line.language) if situation.is_yes_or_no else ""
        put_as_it_is(reply, wording, line, hint)
    if question.style is Style.FORMS:
        add_lead(reply, wording, message, is_a_move=question.seat is not None)


def _record(exchange: Exchange, situation: Situation, who: Participant, question: Question) -> None:
    """Each question of a game once, however often it is put. A move is the room's to record."""
    state, seat, is_yes_or_no = situation.state, question.seat, situation.is_yes_or_no
    is_yes_or_no |= bool(question.teaching) and Common.YES in question.expects
    if is_yes_or_no and seat is None and state.playing and state.is_under_way:
        seat = state.playing.asked_seat if who.sender.seat is None else who.sender.seat
    asked = (state.position, who.question_number if is_yes_or_no else None)
    if seat is not None and asked != who.recorded_ask and (is_yes_or_no or who.sender.is_the_host):
        who.recorded_ask = asked
        exchange.reply.record.append(ask_entry(seat, "confirm" if is_yes_or_no else question.kind))


def not_understood(
    exchange: Exchange, situation: Situation, who: Participant, *, is_talk: bool
) -> str:
    """Says so, and gives the form in which to ask next. Talk is nobody's failure."""
    pending, given = situation.pending, exchange.given
    exchange.sum_up(msg("gist-refused"))
    if situation.state.is_paused:
        exchange.tell(msg("still-paused"))
        return ""
    told = "not-heard" if exchange.was_spoken or isinstance(given, Missed) else "not-understood"
    if pending:
        by_style = {Style.YES_OR_NO: "yes-or-no", Style.LIST: "menu-how"}
        told = "key-not-free" if pending.kind == A_NEW_KEY else by_style[pending.style]
    exchange.tell(msg(told).with_cues(Cue(NOT_UNDERSTOOD)))
    form = "" if pending or is_talk else count_failure(exchange, situation, who)
    if isinstance(given, Missed) and given.broke_off:
        _offer_patience(situation, who)
    return form


def count_failure(exchange: Exchange, situation: Situation, who: Participant) -> str:
    """Gives the form in which to ask next; or begins the yes-or-no walk through the choices."""
    if (question := own_question(situation)) is None:
        return ""
    who.successes[question.seat, question.message.id] = -1
    who.failures, who.has_tried = who.failures + 1, True
    if who.failures in FORM_AFTER_FAILURES:
        return FORM_AFTER_FAILURES[who.failures]
    who.failures, choices = 0, [action for _, action in choices_of(situation)]
    who.put_before_the_question(one_by_one(choices))
    if len(choices) > 1:
        exchange.tell(msg("walk-through"))
    return "full"


def _usual_form(situation: Situation, who: Participant, question: Question) -> str:
    detail = situation.state.settings.detail
    is_practised = who.successes[question.seat, question.message.id] > 0
    return question.usual_form or (
        "full" if detail == "full" or (detail == "normal" and not is_practised) else ""
    )


def _offer_patience(situation: Situation, who: Participant) -> None:
    state, seat = situation.state, situation.state.asked_seat
    who.cut_offs[seat] += 1
    if who.cut_offs[seat] == CUT_OFFS_BEFORE_AN_OFFER and not state.patience_of(seat):
        players = players_of(state.setup)
        message = (
            msg("offer-patience") if seat is None else players.about(seat, "offer-patience-to")
        )
        who.put_before_the_question(
            offer(message, plan(situation, Command(Common.PATIENCE, option="more")))
        )
