"""What a key does when it needs no Enter. Most stand for a command or for a typed number."""

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import KeyUse, NamedKey
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import NOT_UNDERSTOOD, Cue
from voicegame.dialogue.commands.key_map import A_NEW_KEY, OPENS_A_LINE, usual_key
from voicegame.dialogue.listening import open_question
from voicegame.dialogue.model.actions import Action, Afterwards, Situation, Style, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import own_question
from voicegame.dialogue.output.prompts import put_as_it_is
from voicegame.dialogue.output.reply import Purpose
from voicegame.dialogue.participant import Keys, Participant
from voicegame.games.talk import Picking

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


def key_use(situation: Situation, keys: Keys) -> KeyUse:
    question = situation.pending or situation.question
    if situation.state.keys_act_at_once and not (
        keys.line_is_open or (question and question.needs_words)
    ):
        return KeyUse.SINGLE
    return KeyUse.LINE_OR_ARROWS if is_in_a_menu(situation) else KeyUse.LINE


def is_in_a_menu(situation: Situation) -> bool:
    return situation.pending is not None and situation.pending.style is Style.LIST


def takes_any_key(situation: Situation) -> bool:
    return situation.pending is not None and situation.pending.kind == A_NEW_KEY


def read_key(situation: Situation, who: Participant, key: str | NamedKey) -> Command | str | Action:
    """A command, text to take as if it were typed, or all that the key itself does."""
    keys = who.keys
    digits, keys.digits = keys.digits, ""
    if digits and key in (NamedKey.ENTER, " "):
        return digits
    if isinstance(key, NamedKey):
        return _named(situation, keys, key, has_digits=bool(digits))
    if takes_any_key(situation):
        return Command(Common.LETTERS, option=key)
    if key == " " and is_in_a_menu(situation):
        return Command(Common.YES)
    usual = SPACE_STANDS_FOR if key == " " else usual_key(situation.state, key)
    if usual.isdecimal():
        return _digit(situation, who, digits + str(int(usual)))
    if usual == OPENS_A_LINE:
        keys.line_is_open = True
        return Action(_ask_for_words, afterwards=Afterwards.SAY_NO_MORE)
    if usual == SPACE_STANDS_FOR and (command := _finish_picking(situation, keys)):
        return command
    keys.digits = digits
    verbs = {verb.value: verb for verb in situation.verbs}
    for language in (situation.language, *situation.state.languages):
        if (name := situation.state.locales[language].keys(situation.scope).get(usual)) in verbs:
            return Command(verbs[name])
    return _in_passing(msg("key-unknown").with_cues(Cue(NOT_UNDERSTOOD)))


def _named(
    situation: Situation, keys: Keys, key: NamedKey, *, has_digits: bool
) -> Command | str | Action:
    if key in (NamedKey.ESCAPE, NamedKey.BACKSPACE) and (has_digits or keys.line_is_open):
        keys.line_is_open = False
        return asking(None)
    if is_in_a_menu(situation):
        return Command(IN_A_MENU[key])
    if key is NamedKey.ENTER:
        return _finish_picking(situation, keys) or ""
    if key is NamedKey.ESCAPE and (
        situation.pending or situation.teaching or keys.picked is not None
    ):
        keys.picked = None
        return Command(Common.NEVER_MIND)
    if key is NamedKey.ESCAPE:
        return _in_passing(msg("nothing-to-cancel"))
    return Command(ELSEWHERE.get(key, Common.QUIET))


def _digit(situation: Situation, who: Participant, digits: str) -> str | Action:
    if picking := _picking(situation):
        who.put_before_the_question(None)
        if 1 <= (position := int(digits)) <= picking.size:
            who.keys.picked = (who.keys.picked or set()) ^ {position}
        told = picking.tell(position, sorted(who.keys.picked or ()))
        # A pending question must not seem to stand, since Enter now answers another.
        return _in_passing(told, Purpose.INFORMS if situation.pending else Purpose.IN_PASSING)
    numbers = map(str, open_question(situation, situation.language).numbers)
    if not any(number.startswith(digits) and number != digits for number in numbers):
        return digits
    who.keys.digits = digits
    return _in_passing(msg("more-digits", digits=digits))


def _picking(situation: Situation) -> Picking | None:
    question = own_question(situation)
    is_open = not (is_in_a_menu(situation) or situation.state.is_paused)
    return question.picking if question and is_open else None


def _finish_picking(situation: Situation, keys: Keys) -> Command | None:
    picking = _picking(situation)
    return (
        picking.by_positions(sorted(keys.picked)) if picking and keys.picked is not None else None
    )


def _ask_for_words(exchange: Exchange) -> None:
    put_as_it_is(exchange.reply, exchange.world.wording, exchange.line(msg("ask-words")))


def _in_passing(message: Msg, purpose: Purpose = Purpose.IN_PASSING) -> Action:
    def run(exchange: Exchange) -> None:
        exchange.tell(message)
        exchange.sum_up(message)
        exchange.reply.purpose = purpose

    is_enough = purpose is Purpose.IN_PASSING
    return Action(run, afterwards=Afterwards.SAY_NO_MORE if is_enough else Afterwards.ASK_AGAIN)
