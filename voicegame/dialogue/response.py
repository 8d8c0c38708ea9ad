"""Runs the actions for one input, and ends the reply with the question that is then open."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import Common, Cost
from voicegame.core.inputs import Input, Key, KeyUse, Missed, Pressed, Spoken, Typed
from voicegame.core.messages import Msg, msg
from voicegame.dialogue import asking
from voicegame.dialogue.deciding import in_words
from voicegame.dialogue.input.keys import key_use
from voicegame.dialogue.input.reading import LONE_KEY
from voicegame.dialogue.input.request import Request
from voicegame.dialogue.model.actions import Action, Afterwards, Question, Situation, Style
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import own_question
from voicegame.dialogue.model.state import Microphone
from voicegame.dialogue.output.reply import Purpose, Reply
from voicegame.dialogue.output.wording import as_a_label
from voicegame.dialogue.participant import LastAnswer, Participant, Participants
from voicegame.dialogue.play import showing
from voicegame.games.talk import Refusal, yes_no

ASK_FOR_THE_QUESTION = (Common.REPEAT, Common.NEVER_MIND, Common.CONTINUE, Common.PAUSE)
SAID_TO_ANYTHING = (Common.YES, Common.NO)
ABOUT_THE_LAST_INPUT = (Common.WHAT_HEARD, Common.WHY, Common.WHY_NOT, Common.REPEAT)


class Response:
    def __init__(self, participants: Participants, given: Input) -> None:
        self._participants, self._world = participants, participants.world
        self.who = who = participants.by_number[given.sender]
        self._is_unasked = type(given) is Input
        self._world.catch_up()
        if (
            self._world.state.microphone is Microphone.PUSHED
            and who is participants.room
            and not self._is_unasked
        ):
            self._world.change(microphone=Microphone.ON)
        if given.is_stale:
            who.put_before_the_question(None)
        if isinstance(given, Spoken) and given.question_number != who.question_number:
            given = replace(given, over_speech=True, before_the_question=True)
        self._before, self._number_before = participants.situation(who), who.question_number
        self._language, self._line_was_open = self._before.language, who.keys.line_is_open
        self.exchange = Exchange(
            self._world, who.sender, who.own, self._seated(self._language), given, Reply(who.number)
        )
        self._request: Request | None = None
        self._has_run = False
        self._afterwards = Afterwards.SAY_NO_MORE
        self._form = ""  # in which to ask, after a failure

    @property
    def situation(self) -> Situation:
        situation = self._participants.situation(self.who)
        return replace(situation, language=self._language, is_stale=self.exchange.given.is_stale)

    def is_to(self, request: Request) -> None:
        """The room is answered in whichever seated language it has used."""
        self._request = request
        if self.who.sender.is_the_host and request.language in self._world.state.languages:
            self._language = request.language
            self.exchange = self.exchange.in_language(request.language)

    def run(self, action: Action) -> None:
        who, before = self.who, self.situation
        if action.reason:
            who.own.reasons = (action.reason,)
            self.exchange.tell(action.reason)
        if self._request and self._request.warning:
            self._world.mention(LONE_KEY)
        question = action.run(self.exchange)
        self._world.catch_up()
        self._keep_what_was_heard(before, (question and question.confirms) or action)
        if self._world.state.position != before.state.position:
            asked, verb = before.table_question, action.command and action.command.verb
            if asked and verb in asked.expects and not action.is_disputed:
                who.successes[asked.seat, asked.message.id] += 1
            who.own.reasons, who.side_trip = (action.reason,) if action.reason else (), None
            who.table_moved_on()
        if action.ends_side_trip and not (question and question.style is Style.FORMS):
            who.end_side_trip()
        if question and question.is_for_the_host:
            self._participants.for_the_host = question
        elif question:
            self._put_first(question)
        elif action.ends_pending or action.afterwards is Afterwards.GO_ON:
            who.put_before_the_question(None)
        self._afterwards, self._has_run = min(self._afterwards, action.afterwards), True

    def not_understood(self, *, is_talk: bool = False) -> None:
        self._keep_what_was_heard(self.situation, None)
        self._form = asking.not_understood(self.exchange, self.situation, self.who, is_talk=is_talk)
        self._afterwards = min(self._afterwards, Afterwards.ASK_AGAIN)

    def refuse(self, reasons: Sequence[Msg]) -> None:
        """A refused attempt at an answer has the question asked in a fuller way."""
        exchange, situation, request = self.exchange, self.situation, self._request
        verb = request.meaning.first.verb if request else Common.NUMBER
        is_a_move = situation.verbs[verb].cost is Cost.A_MOVE and verb not in SAID_TO_ANYTHING
        is_an_attempt = verb in situation.expects or is_a_move
        self._keep_what_was_heard(situation, None)
        if exchange.was_spoken and (not reasons or (situation.state.is_paused and is_an_attempt)):
            return  # it means nothing just now, so it was most likely table talk
        if exchange.was_spoken and request and request.is_doubtful:
            if is_an_attempt and not exchange.given.over_speech:
                self.not_understood()
            return
        self.who.put_before_the_question(None)
        self.who.own.reasons = tuple(reasons)
        exchange.tell(*reasons or [msg("not-now")])
        exchange.sum_up(msg("gist-refused"))
        if own_question(situation) and not situation.state.is_paused:
            self._afterwards = Afterwards.GO_ON
            self._form = (
                asking.count_failure(exchange, self.situation, self.who) if is_an_attempt else ""
            )

    def finish(self) -> Reply:
        exchange, reply = self.exchange, self.exchange.reply
        who, room = self.who, self._participants.room
        before, state = self._before.state, self._world.state
        has_moved = state.position != before.position
        if has_moved and not who.side_trip and (question := self._participants.table_question):
            exchange.in_language(state.languages[0]).tell_everyone(*question.introduction)
        has_changed = (
            has_moved or state.setup != before.setup or state.is_paused != before.is_paused
        )
        if has_changed or reply.leave:
            reply.script = [replace(telling, for_everyone=True) for telling in reply.script]
        reply.is_private = who is not room and not (
            has_changed or any(t.for_everyone for t in reply.script)
        )
        for each in self._participants.by_number.values():
            self._let_know(each, has_moved=has_moved, has_changed=has_changed)
        if not reply.is_private and self._afterwards is not Afterwards.SAY_NO_MORE:
            self._participants.put_a_guests_request()
        # A line that a key had opened must not go on asking for words.
        if self._afterwards is not Afterwards.SAY_NO_MORE or (
            self._line_was_open and not who.keys.line_is_open
        ):
            asking.ask(exchange, self._participants.situation(who), who, self._form)
        if who is room or reply.is_private:
            self._set_purpose()
        else:
            asking.ask(exchange, self._participants.situation(), room)
        if not reply.is_private:
            self._add_what_the_room_shows()
        return reply

    def _seated(self, language: str) -> str:
        """A page may be in any language, but the lines of a reply are the room's."""
        languages = self._world.state.languages
        return language if language in languages else languages[0]

    def _put_first(self, question: Question) -> None:
        if self._world.state.is_paused and not self.who.sender.is_the_host:
            raise Refusal(msg("still-paused"))
        self._world.change(is_paused=False)  # or it could not be answered
        if self._world.state.languages == self._before.state.languages:
            question = replace(question, language=self._language)
        self.who.put_before_the_question(question)
        if question.confirms and question.seat is not None and not question.confirms.is_disputed:
            self.who.has_tried = True

    def _keep_what_was_heard(self, situation: Situation, action: Action | None) -> None:
        """For "what did you hear?": the words, and the first thing that was made of them."""
        given, request = self.exchange.given, self._request
        is_about_that = request and request.meaning.first.verb in ABOUT_THE_LAST_INPUT
        if (
            self._has_run
            or is_about_that
            or not isinstance(given, Typed | Spoken | Missed)
            or not given.text
        ):
            return
        words = msg("words-heard", text=given.text, typed=yes_no(isinstance(given, Typed)))
        made = in_words(situation, action) if action else ""
        label = as_a_label(self._world.wording.text(made, self._language))
        self.who.own.heard = (
            words,
            msg("taken-as", meaning=label) if label else msg("taken-as-nothing"),
        )

    def _let_know(self, each: Participant, *, has_moved: bool, has_changed: bool) -> None:
        reply, request, is_the_sender = self.exchange.reply, self._request, each is self.who
        if has_changed and not is_the_sender:
            if each.pending and each.pending.is_for_the_host:  # the guest is still waiting
                self._participants.for_the_host = each.pending
            each.table_moved_on()
        if has_moved and request:
            answer = LastAnswer(self.exchange.given, request.meaning, reply.mover)
            each.last_answer = answer if is_the_sender else None
            each.another_answered_last = not is_the_sender
        if reply.is_private or self._afterwards is not Afterwards.GO_ON:
            return
        lines = reply.lines if each.sender.is_the_host else []
        script = [] if each.sender.is_the_host else [t for t in reply.script if t.for_everyone]
        # Bots' turns belong to the move before them.
        earlier = each.own.latest if self._is_unasked else Reply()
        if lines or script or each.sender.is_the_host:
            each.own.latest = Reply(lines=earlier.lines + lines, script=earlier.script + script)

    def _set_purpose(self) -> None:
        """A player's own question leaves the game's standing. A single key gets just that."""
        reply, request = self.exchange.reply, self._request
        if not (request and reply.lines and self.who.question_number == self._number_before):
            return
        if reply.question and request.meaning.first.verb in (
            *self._before.expects,
            *ASK_FOR_THE_QUESTION,
        ):
            return
        reply.purpose = Purpose.INFORMS
        is_a_key = isinstance(self.exchange.given, Pressed | Key)
        if is_a_key and key_use(self.situation, self.who.keys) is KeyUse.SINGLE:
            reply.purpose, reply.question, reply.lead = Purpose.IN_PASSING, [], ""

    def _add_what_the_room_shows(self) -> None:
        reply, state, wording = self.exchange.reply, self._world.state, self._world.wording
        language, detail = state.languages[0], state.settings.detail
        reply.bots_next = self._participants.bots_are_next and not reply.leave
        reply.picture = [wording.picture_row(row, language) for row in showing.picture(state)]
        if reply.question and state.settings.natural_voice and state.wanted.speech:
            reply.foreseen = [
                wording.ahead(m, language, detail) for m in showing.foresee(self._world)
            ]
        if state.is_paused:
            reply.prompt, reply.short_prompts = wording.text(msg("prompt-paused"), language), ()
        if reply.lines or reply.question:
            self._participants.room.own.being_told = list(reply.lines)
