"""What a key does when it needs no Enter. Most stand for a command or for a typed number."""

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import KeyUse, NamedKey
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import NOT_UNDERSTOOD, Cue
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.key_map import OPENS_A_LINE, AskKey, command_names, usual_key
from voicegame.dialogue.menus.menu import Menu
from voicegame.dialogue.prompts import put_as_it_is
from voicegame.dialogue.reply import Purpose
from voicegame.dialogue.responding import Responder
from voicegame.games.talk import Picking
from voicegame.understanding.exact import verbs_by_name

SPACE_STANDS_FOR = "r"
IN_A_MENU = {
    NamedKey.UP: Common.PREVIOUS_ITEM,
    NamedKey.DOWN: Common.NEXT_ITEM,
    NamedKey.LEFT: Common.UNDO,
    NamedKey.BACKSPACE: Common.UNDO,
    NamedKey.RIGHT: Common.YES,
    NamedKey.ENTER: Common.YES,
    NamedKey.ESCAPE: Common.NO,
}
ELSEWHERE = {NamedKey.UP: Common.EARLIER, NamedKey.DOWN: Common.LATER}


class SingleKeys:
    def __init__(self, responder: Responder) -> None:
        self._responder = responder
        self._stack, self._asker = responder.stack, responder.asker
        self._context = responder.stack.context
        self._digits = ""  # of a number that may go on
        self._picked: set[int] | None = None  # none until a digit has been pressed
        self._begun_at = 0  # the number of that question
        self._line_is_open = False

    @property
    def use(self) -> KeyUse:
        question, pending = self._stack.top.question(), self._asker.pending
        needs_words = self._line_is_open or (question and question.needs_words and not pending)
        if self._context.keys_act_at_once and not needs_words:
            return KeyUse.SINGLE
        return KeyUse.LINE_OR_ARROWS if isinstance(pending, Menu) else KeyUse.LINE

    @property
    def picked(self) -> list[int]:
        """The positions that have been toggled on under this question."""
        is_current = self._begun_at == self._asker.question_number
        return sorted(self._picked or ()) if is_current else []

    def close_line(self) -> bool:
        """Whether a key had opened one."""
        was_open, self._line_is_open = self._line_is_open, False
        return was_open

    def read(self, exchange: Exchange, key: str | NamedKey) -> Command | str | None:
        """A command, or text to take as if typed. None if the key has had its reply."""
        digits = self._what_was_begun()
        if key is NamedKey.ENTER and digits:
            return digits
        if isinstance(key, NamedKey):
            return self._named(exchange, key, has_digits=bool(digits))
        if isinstance(self._asker.pending, AskKey):
            return Command(Common.LETTERS, option=key)
        usual = SPACE_STANDS_FOR if key == " " else usual_key(self._context, key)
        if usual.isdecimal():
            return self._digit(exchange, digits + str(int(usual)))
        if key == " " and digits:
            return digits
        if key == " " and isinstance(self._asker.pending, Menu):
            return Command(Common.YES)
        if usual == OPENS_A_LINE:
            self._line_is_open = True
            put_as_it_is(exchange, msg("ask-words"))
            return None
        if usual == SPACE_STANDS_FOR and (command := self._finish_picking()):
            return command
        self._digits = digits
        return self._command_on(exchange, usual)

    def _what_was_begun(self) -> str:
        """Takes the digits so far. They and the picked dice lapse with the question."""
        now = self._asker.question_number
        if now != self._begun_at:
            self._begun_at, self._digits, self._picked = now, "", None
        digits, self._digits = self._digits, ""
        return digits

    def _named(
        self, exchange: Exchange, key: NamedKey, *, has_digits: bool
    ) -> Command | str | None:
        if key in (NamedKey.ESCAPE, NamedKey.BACKSPACE) and (has_digits or self._line_is_open):
            self._line_is_open = False
            self._responder.ask(exchange)
            return None
        if isinstance(self._asker.pending, Menu):
            return Command(IN_A_MENU[key])
        if key is NamedKey.ENTER:
            return self._finish_picking() or ""
        if key is NamedKey.ESCAPE and (self._asker.pending or self._picked is not None):
            self._picked = None
            return Command(Common.NEVER_MIND)
        return Command(ELSEWHERE.get(key, Common.QUIET))

    def _digit(self, exchange: Exchange, digits: str) -> str | None:
        if picking := self._picking():
            was_asking = self._asker.pending
            self._asker.set_pending(None)
            self._what_was_begun()
            self._toggle(exchange, picking, int(digits))
            if was_asking:  # or that question would stand, though Enter now answers another
                exchange.reply.purpose = Purpose.INFORMS
                self._responder.ask(exchange)
            return None
        numbers = self._responder.open_question(exchange.language).numbers
        if not any(str(n).startswith(digits) and str(n) != digits for n in numbers):
            return digits
        self._digits = digits
        self._in_passing(exchange, msg("more-digits", digits=digits))
        return None

    def _toggle(self, exchange: Exchange, picking: Picking, position: int) -> None:
        if 1 <= position <= picking.size:
            self._picked = (self._picked or set()) ^ {position}
        self._in_passing(exchange, picking.tell(position, sorted(self._picked or ())))

    def _picking(self) -> Picking | None:
        question = self._responder.question()
        is_open = not (isinstance(self._asker.pending, Menu) or self._responder.controls.is_paused)
        return question.picking if question and is_open else None

    def _finish_picking(self) -> Command | None:
        picking = self._picking()
        if picking is None or self._picked is None:
            return None
        return picking.by_positions(sorted(self._picked))

    def _command_on(self, exchange: Exchange, key: str) -> Command | None:
        verbs = verbs_by_name(self._stack.base.setup().game)
        for language in (exchange.language, *self._stack.languages()):
            name = command_names(self._context, language, self._stack.scope()).get(key)
            if name in verbs:
                return Command(verbs[name])
        self._in_passing(exchange, msg("key-unknown").with_cues(Cue(NOT_UNDERSTOOD)))
        return None

    def _in_passing(self, exchange: Exchange, message: Msg) -> None:
        exchange.tell(message)
        exchange.sum_up(message)
        exchange.reply.purpose = Purpose.IN_PASSING
