"""From a meaning to actions: which to run now, which to ask about first, and which to refuse."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from voicegame.core.commands import Command, Common, WhyNot
from voicegame.core.inputs import Spoken, Typed
from voicegame.core.meaning import Meaning, Mood
from voicegame.core.messages import Msg, Problem, msg
from voicegame.dialogue import anytime, permissions
from voicegame.dialogue.action import Action, Afterwards, Caution, telling
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.menus.menu import Item, Menu
from voicegame.dialogue.pending import Choices, Confirm
from voicegame.dialogue.responding import Responder
from voicegame.dialogue.stage import Progress, Question
from voicegame.games.talk import Refusal
from voicegame.understanding.exact import is_a_plain_yes

# Being refused one of these is no failure to answer the question.
NO_ATTEMPT = (
    Common.ADVICE,
    Common.ODDS,
    Common.DO_IT,
    Common.TUTORIAL,
    Common.SAVES,
    Common.LADDER,
    Common.RENAME,
    Common.FORGET,
    Common.LITTLE,
    Common.NOT_LITTLE,
    Common.LEAVE,
    Common.COME_BACK,
    Common.JOIN,
    Common.STOP_SHARING,
    Common.FREE_SEAT,
)
# Said early in the set-up, these wait for their question: "ZomBee, against two robots".
KEEP_FOR_LATER = (Common.PEOPLE, Common.PARTY, Common.BOTS, Common.LEVEL, Common.RULE, Common.FIRST)


class Decider:
    def __init__(self, responder: Responder, plan_own: Callable[[Command], Action | None]) -> None:
        """`plan_own` is asked first, for what a guest's page does by itself."""
        self._plan_own = plan_own
        self._responder = responder
        self._stack, self._controls = responder.stack, responder.controls
        self._asker = responder.asker
        self._later: list[Command] = []  # the rest of a sentence with several commands
        self._said_to: Question | None = None  # the question that was open for that sentence
        self._said_at: object = None  # and the position of the game then

    def obey(self, exchange: Exchange, meaning: Meaning) -> None:
        command = meaning.first
        try:
            self._check_allowed(exchange, command)
            if self._would_delete_unclearly(exchange, meaning):
                exchange.tell(msg("plain-yes-needed"))
                self._responder.ask(exchange)
            elif meaning.mood is Mood.UNDECIDED:
                self._offer_each(exchange, meaning.commands)
            elif meaning.mood is Mood.RULED_OUT:
                self._take_the_other(exchange, meaning.commands)
            else:
                self._obey_in_turn(exchange, meaning.commands)
        except (Refusal, Problem) as error:
            self._later = []
            refusal = error if isinstance(error, Refusal) else Refusal(error.message)
            self._responder.refuse(exchange, refusal, is_attempt=command.verb not in NO_ATTEMPT)

    def suggest(self, exchange: Exchange, command: Command, text: str) -> bool:
        """Ask whether a mistyped command was meant, unless it would mean nothing now."""
        try:
            action = self._pending_answer(command) or self._plan(exchange, command)
        except Refusal:
            return False
        check = action.check if action.caution in (Caution.ALWAYS, Caution.DELETES) else None
        confirm = Confirm(action, check or msg("check-meant", text=text), command)
        self._responder.ask_first(exchange, confirm)
        return True

    def _would_delete_unclearly(self, exchange: Exchange, meaning: Meaning) -> bool:
        answers = filter(None, map(self._pending_answer, meaning.commands))
        given, locale = exchange.given, self._stack.context.locales[exchange.language]
        return (
            any(answer.caution is Caution.DELETES for answer in answers)
            and isinstance(given, Typed | Spoken)
            and not is_a_plain_yes(given.text, locale)
        )

    def _check_allowed(self, exchange: Exchange, command: Command) -> None:
        question = self._stack.top.question()
        moves = (Common.YES, Common.DO_IT, Common.UNDO, *(question.expects if question else ()))
        if command.verb not in moves or command.verb is Common.CONTINUE:
            return
        if self._controls.is_paused and command.verb is not Common.STOP:
            raise Refusal if exchange.was_spoken else Refusal(msg("still-paused"))

    def _offer_each(self, exchange: Exchange, commands: tuple[Command, ...]) -> None:
        actions = [action for action in self._plans(exchange, commands) if action.check]
        if not actions:
            self._obey_one(exchange, commands[0])
            return
        exchange.tell(msg("only-one"))
        self._responder.ask_first(exchange, Choices(actions))

    def _take_the_other(self, exchange: Exchange, ruled_out: tuple[Command, ...]) -> None:
        """A denial such as "not Oma" is an answer when it leaves only Ben."""
        if self._asker.pending:
            self._obey_one(exchange, Command(Common.NO))
            return
        question, unwanted = self._responder.question(), self._plans(exchange, ruled_out)
        choices = question.choices() if question and unwanted else ()
        left = [choice for choice in choices if not any(map(choice.does_the_same_as, unwanted))]
        if len(left) == 1 < len(choices):
            self._consider(exchange, left[0], ruled_out[0])
        elif not exchange.was_spoken:
            self._responder.run(
                exchange, telling(msg("all-right"), afterwards=Afterwards.ASK_AGAIN)
            )

    def _obey_in_turn(self, exchange: Exchange, commands: tuple[Command, ...]) -> None:
        question = self._stack.top.question()
        expects = question.expects if question else ()
        if self._stack.base.progress() is Progress.NOT_BEGUN:
            # "Two people for ZomBee" names the game last, but it is asked for first.
            order = [*expects, *(command.verb for command in commands)]
            commands = tuple(sorted(commands, key=lambda command: order.index(command.verb)))
        first, *rest = commands
        if first.verb in (Common.NO, Common.UNDO, Common.NEVER_MIND):
            self._later = []
        elif not self._pending_answer(first):
            self._later = [c for c in self._later if c.verb in KEEP_FOR_LATER] + rest
            self._said_to, self._said_at = question, self._stack.base.position()
        self._obey_one(exchange, first)
        while not (self._asker.pending or exchange.reply.leave) and self._obey_next(exchange):
            pass

    def _obey_next(self, exchange: Exchange) -> bool:
        """Take up the first of the waiting commands that applies now, if any does."""
        for command in self._later:
            if self._still_applies(command):
                try:
                    action = self._plan(exchange, command)
                except Refusal as refusal:
                    if refusal.reasons:
                        raise
                    continue
                self._later.remove(command)
                self._consider(exchange, action, command)
                return True
        if self._stack.base.progress() is not Progress.NOT_BEGUN:
            self._later = []
        return False

    def _still_applies(self, command: Command) -> bool:
        """A move goes only to the same player, who is asked the same again."""
        then, now = self._said_to, self._stack.top.question()
        is_a_move = any(q and q.seat is not None and command.verb in q.expects for q in (then, now))
        if not is_a_move:
            return (
                command.verb not in KEEP_FOR_LATER
                or self._stack.base.progress() is Progress.NOT_BEGUN
            )
        if then is None or now is None:
            return False
        # As in "is it my turn? Hive three". A bare number may be part of the question.
        follows_a_question = (
            self._stack.base.position() == self._said_at and command.verb is not Common.NUMBER
        )
        is_still_asked = (now.seat, now.kind) == (then.seat, then.kind)
        return is_still_asked and (now.takes_several or follows_a_question)

    def _obey_one(self, exchange: Exchange, command: Command) -> None:
        if command.verb is Common.STOP and exchange.given.over_speech:
            command = Command(Common.QUIET)
        menu = self._asker.pending
        if isinstance(menu, Menu) and (choice := menu.choice(command)):
            self._choose(exchange, *choice)
        elif answer := self._pending_answer(command):
            self._settle(exchange, answer)
        else:
            self._consider(exchange, self._plan(exchange, command), command)

    def _choose(self, exchange: Exchange, item: Item, menu: Menu) -> None:
        does = self._plan(exchange, item.does) if isinstance(item.does, Command) else item.does
        if isinstance(does, Menu):
            action = replace(does, parent=menu).opened()
        else:
            action = menu.coming_back_from(does)
        self._asker.set_pending(None)
        # Not under the number that chose it, which means something else once the menu is shut.
        named = item.does if isinstance(item.does, Command) else Command(Common.MENU)
        self._consider(exchange, action, named)

    def _pending_answer(self, command: Command) -> Action | None:
        pending = self._asker.pending
        return pending.answer(command) if pending and not self._controls.is_paused else None

    def _plan(self, exchange: Exchange, command: Command) -> Action:
        if own := self._plan_own(command):
            return own
        command = permissions.permitted(self._stack, exchange.given, command)
        if command.verb is Common.WHY_NOT:
            about = command.about if isinstance(command, WhyNot) else None
            return telling(*self._reasons_against(exchange, about))
        ends_the_rolling = command.verb is Common.STOP and Common.STOP in self._responder.expected()
        control = None if ends_the_rolling else self._controls.plan(command)
        return control or anytime.plan(self._stack, command, exchange.language)

    def _plans(self, exchange: Exchange, commands: tuple[Command, ...]) -> list[Action]:
        """For those of the commands that are possible."""
        actions = []
        for command in commands:
            with suppress(Refusal, Problem):
                allowed = permissions.permitted(self._stack, exchange.given, command)
                actions.append(anytime.plan(self._stack, allowed, exchange.language))
        return actions

    def _reasons_against(self, exchange: Exchange, command: Command | None) -> tuple[Msg, ...]:
        if command is None:
            question = self._stack.top.question()
            about_now = question.message.as_form("help") if question else msg("not-now")
            return self._responder.last_reasons[:1] or (about_now,)
        try:
            command = permissions.permitted(self._stack, exchange.given, command)
            action = anytime.plan(self._stack, command, exchange.language)
        except Refusal as refusal:
            return refusal.reasons[:1] or (msg("not-now"),)
        return (action.reason or msg("you-can"),)

    def _consider(self, exchange: Exchange, action: Action, command: Command) -> None:
        """Run the action, or ask about it first."""
        permissions.check_action(action, exchange.given)
        pending = self._asker.pending
        if pending and pending.is_confirmed_by(command, action):
            self._settle(exchange, replace(action, reason=None))
        elif self._must_ask(exchange, action):
            if action.reason and action.caution is Caution.ALWAYS:
                exchange.tell(action.reason)
            check = action.check or self._check_words(exchange, command)
            self._responder.ask_first(exchange, Confirm(action, check, command))
        else:
            if action.afterwards is Afterwards.GO_ON:
                self._asker.set_pending(None)
            self._responder.run(exchange, action)

    def _check_words(self, exchange: Exchange, command: Command) -> Msg:
        """For an action with no question of its own: the command in its usual words."""
        phrases = self._stack.context.locales[exchange.language].phrases
        usual = phrases.examples(self._stack.scope()).get(command.verb.value)
        if isinstance(exchange.given, Spoken) and (command.arguments() or not usual):
            return msg("check-heard", text=exchange.given.text)
        return msg(
            "check-heard" if exchange.was_spoken else "check-meant", text=usual or str(command)
        )

    def _must_ask(self, exchange: Exchange, action: Action) -> bool:
        match action.caution:
            case Caution.NEVER:
                return False
            case Caution.IF_DOUBTFUL:
                can_be_put = action.check is not None or exchange.was_spoken
                return (
                    exchange.is_doubtful and can_be_put and not self._rivals_agree(exchange, action)
                )
            case Caution.IF_SPOKEN:
                return exchange.was_spoken or exchange.is_doubtful
            case Caution.ALWAYS | Caution.DELETES:
                return True

    def _rivals_agree(self, exchange: Exchange, action: Action) -> bool:
        """As "roll the dice" and "roll all the dice" do at the start of a turn."""
        rivals = exchange.given.rivals if isinstance(exchange.given, Spoken) else ()
        others = self._plans(exchange, rivals)
        return 0 < len(others) == len(rivals) and all(map(action.does_the_same_as, others))

    def _settle(self, exchange: Exchange, answer: Action) -> None:
        """A doubtful yes settles a doubt, but is not enough for what is always asked about."""
        if exchange.is_doubtful and answer.caution not in (Caution.NEVER, Caution.IF_DOUBTFUL):
            self._responder.not_understood(exchange, "not-heard")
            return
        self._asker.set_pending(None)
        self._responder.run(exchange, answer)
