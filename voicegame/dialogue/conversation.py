"""Routes each input to the stage of the moment, confirming and repairing on the way."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voicegame.dialogue import anytime, understanding
from voicegame.dialogue.asking import Asker
from voicegame.dialogue.context import Context
from voicegame.dialogue.history import History
from voicegame.dialogue.reply import Line, Reply
from voicegame.dialogue.stage import Plan, Stage
from voicegame.games.talk import Refusal
from voicegame.language.expectation import RESCUE, Expectation, Scope
from voicegame.words import Command, Cue, Problem, msg

LINE_LIMIT = 500  # characters
CONTROLS = ("repeat", "pause", "continue", "stop-listening", "start-listening")
HISTORY_STEPS = {"earlier": -1, "later": +1}
NEVER_STALE = ("stop", "quiet", "pause", "quit", "stop-listening")


@dataclass(frozen=True)
class Utterance:
    text: str
    heard_in: str | None = None  # the recogniser's language; typed text has none
    sure: bool = True
    over_speech: bool = False  # the game was speaking when it began
    question: int | None = None  # the serial number of the question that was open then
    rivals: tuple[Command, ...] = ()  # other readings, when they are the only doubt

    @property
    def spoken(self) -> bool:
        return self.heard_in is not None


class Conversation:
    def __init__(self, context: Context, opening: Callable[[Context], Stage]) -> None:
        self.context = context
        self.stage = opening(context)
        self.paused = False
        self.listening = True
        self.key_was_pushed = False  # for push-to-talk; the session lets it lapse
        self._asker = Asker(context)
        self._latest: list[Line] = []
        self._history = History()

    @property
    def expectation(self) -> Expectation:
        way = self.context.settings.listening
        is_open = self.listening and (way != "push-to-talk" or self.key_was_pushed)
        scope = anytime.scope_of(self.stage) if is_open else Scope((RESCUE,))
        language = self.stage.languages()[0]
        wakes = way == "wake-word" and bool(self.context.locales[language].manifest.wake_word)
        return Expectation(language, scope, self._expected(), wakes, self._asker.serial)

    def completions(self, typed: str) -> list[str]:
        return understanding.completions(self.stage, typed, self._expected())

    def start(self) -> Reply:
        self._enter(self.stage)
        self._latest = list(self.context.reply.lines)
        self._ask()
        return self._finish()

    def hear(self, utterance: Utterance) -> Reply:
        try:
            self._take(utterance)
        except Refusal as refusal:
            self._refuse(refusal, utterance)
        except Problem as problem:
            self._refuse(Refusal(problem.message), utterance)
        return self._finish()

    def hear_unclear(self) -> Reply:
        """Someone tried a command, and it did not come through."""
        if self.listening and not self.paused:
            self._not_understood("not-heard")
        return self._finish()

    def proceed(self) -> Reply:
        if not self.paused and self.stage.question() is None:
            self.stage.proceed()
            self._latest += self.context.reply.lines
            self._asker.moved_on(None)
            self._ask()
        return self._finish()

    def remind(self) -> Reply:
        if not self.paused and self.stage.question():
            self.context.tell(msg("reminder"))
            self._ask()
        return self._finish()

    def interrupted(self, *, ask_again: bool) -> Reply:
        """After news from outside the game, such as a device that has failed."""
        if ask_again:
            self._ask()
        return self._finish()

    def leave(self) -> Reply:
        anytime.leave(self.stage)
        return self._finish()

    def _expected(self) -> tuple[str, ...]:
        question = self.stage.question()
        if self.paused:
            return ("continue",)
        own = question.expects if question else ()
        return ("yes", "no", "do-it", *own) if self._asker.offers else own

    def _take(self, utterance: Utterance) -> None:
        text, self.context.was_spoken = utterance.text.strip(), utterance.spoken
        if len(text) > LINE_LIMIT:
            raise Refusal(msg("line-too-long", limit=LINE_LIMIT))
        self.key_was_pushed = not text and self.context.settings.listening == "push-to-talk"
        if not text:
            if self.key_was_pushed:
                self.context.reply.hush = True
            else:
                self._ask()
            return
        languages = [utterance.heard_in] if utterance.heard_in else self.stage.languages()
        found = understanding.understand(self.stage, text, languages, self._expected())
        found = found or understanding.rescue(self.stage, text)
        if found is None:
            self._take_other_text(text, utterance)
            return
        command, language = found
        if language in self.stage.languages():
            self.context.addressed = language
        stale = utterance.question not in (None, self._asker.serial)
        if stale and command.name not in NEVER_STALE:
            return
        utterance = replace(utterance, over_speech=utterance.over_speech or stale)
        if command.name == "stop" and utterance.over_speech:
            command = Command("quiet")
        if not (self._answer_offer(command) or self._control(command, utterance)):
            self._consider(anytime.plan_for(self.stage, command), command, utterance)

    def _take_other_text(self, text: str, utterance: Utterance) -> None:
        if utterance.spoken:
            return
        if plan := self.stage.plan_for_text(text):
            self._run(plan)
        elif not self.paused and (meant := understanding.nearest_phrase(self.stage, text)):
            self._offer_words(Utterance(meant), "check-meant")
        else:
            self._not_understood("not-understood")

    def _offer_words(self, words: Utterance, check: str, command: Command | None = None) -> None:
        """On a yes, go on as if these words had been typed."""

        def take() -> None:
            self._take(words)

        self._asker.offer([Plan(take, msg(check, text=words.text), aside=True)], command)
        self._ask()

    def _answer_offer(self, command: Command) -> bool:
        asker = self._asker
        if (
            not asker.offers
            or self.paused
            or (command.name == "skip" and not asker.offers[0].advice)
        ):
            return False
        if command.name == "no":
            asker.offer(asker.offers[1:])
            self._ask()
        elif command.name in ("yes", "do-it", "skip") or command == asker.offered_for:
            self._run(replace(asker.offers[0], reason=None))
        else:
            return False
        return True

    def _control(self, command: Command, utterance: Utterance) -> bool:
        """The commands that steer the conversation itself."""
        context, name = self.context, command.name
        if name == "stop" and name in self._expected():
            return False
        if name in ("stop", "quiet"):
            context.reply.hush = True
            if name == "stop" and not utterance.spoken:
                context.tell(msg("nothing-to-stop"))
        elif name in CONTROLS and not (utterance.sure or self.paused):
            self._offer_words(Utterance(utterance.text), "check-heard", command)
        elif name == "repeat":
            context.reply.lines += self._latest
            self._ask()
        elif name in HISTORY_STEPS:
            context.tell(self._history.step(self.stage.past(), HISTORY_STEPS[name]))
        elif name == "pause":
            self.paused = context.reply.hush = True
            context.tell(msg("paused"))
        elif name == "continue" and self.paused:
            self.paused = False
            context.reply.lines += self._latest
            self._ask()
        elif name in ("stop-listening", "start-listening"):
            self.listening = name == "start-listening"
            context.tell(msg(name if context.can_listen else "cannot-listen"))
        else:
            self.listening |= name == "reset-settings"
            return False
        return True

    def _consider(self, plan: Plan, command: Command, utterance: Utterance) -> None:
        if self.paused and command.name in self._moves():
            raise Refusal if utterance.spoken else Refusal(msg("still-paused"))
        if utterance.rivals and all(
            anytime.does_the_same(self.stage, r, plan) for r in utterance.rivals
        ):
            utterance = replace(utterance, sure=True)
        offers = self._asker.offers
        if offers and plan.key is not None and plan.key == offers[0].key and not plan.advice:
            self._run(replace(plan, reason=None))
        elif (
            plan.ask_first or not utterance.sure or (plan.ask_first_if_spoken and utterance.spoken)
        ):
            self.paused = False
            if plan.reason and plan.ask_first:
                self.context.tell(plan.reason)
                plan = replace(plan, reason=None)
            check = plan.check or msg("check-heard", text=utterance.text)
            self._asker.offer([replace(plan, check=check)], None if plan.advice else command)
            self._ask()
        else:
            self._run(plan)

    def _moves(self) -> tuple[str, ...]:
        question = self.stage.question()
        return ("yes", "undo", *(question.expects if question else ()))

    def _run(self, plan: Plan) -> None:
        context, answered, position = self.context, self.stage.question(), self.stage.position()
        self._asker.drop_offers()
        if plan.reason:
            context.tell(plan.reason)
        if next_stage := plan.run():
            self.paused = False
            self._enter(next_stage)
        if plan.aside:
            return
        if next_stage or self.stage.position() != position:
            self._asker.moved_on(answered)
            self._history = History()
        if plan.follow_up:
            self._asker.offer([plan.follow_up])
        self._latest = list(context.reply.lines)
        self._ask()

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.context.addressed = stage.languages()[0]
        stage.enter()

    def _refuse(self, refusal: Refusal, utterance: Utterance) -> None:
        if utterance.spoken and not (refusal.reasons and utterance.sure):
            return  # most likely table talk
        self._asker.drop_offers()
        self.context.tell(*refusal.reasons or [msg("not-now")])
        question = self.stage.question()
        if question and not self.paused:
            self._latest = list(self.context.reply.lines)
            self._ask(self._asker.failed(question))

    def _not_understood(self, message_id: str) -> None:
        question = self.stage.question()
        if self.paused:
            self.context.tell(msg("still-paused"))
        elif self._asker.offers:
            self.context.tell(msg("yes-or-no").with_cues(Cue("not-understood")))
            self._ask()
        else:
            self.context.tell(msg(message_id).with_cues(Cue("not-understood")))
            self._ask(self._asker.failed(question) if question else "")

    def _ask(self, form: str = "") -> None:
        self.context.addressed = self.stage.languages()[0]
        if not (self.paused or self.context.reply.leave):
            self._asker.ask(self.stage.question(), form)

    def _finish(self) -> Reply:
        context = self.context
        reply, context.reply = context.reply, Reply()
        context.addressed = self.stage.languages()[0]
        waiting = self.paused or reply.leave or bool(self._asker.offers)
        reply.bots_next = not waiting and self.stage.question() is None
        reply.picture = [context.drawn(row) for row in self.stage.picture()]
        if self.paused:
            reply.prompt = context.text(msg("prompt-paused"))
        return reply
