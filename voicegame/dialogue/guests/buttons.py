"""What a guest is asked, and the buttons that answer it."""

from typing import NamedTuple

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Role
from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.action import Action
from voicegame.dialogue.guests.conversation import GuestConversation
from voicegame.dialogue.menus.menu import Menu
from voicegame.dialogue.stage import Progress, Question
from voicegame.dialogue.table_words import players_of
from voicegame.games.board import Board
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Shortcut

YES = Shortcut(msg("button-yes"), Command(Common.YES), "yes")
NO = Shortcut(msg("button-no"), Command(Common.NO), "no")
IN_PLAY = (Common.REPEAT, Common.SCORE, Common.TABLE, Common.HISTORY, Common.ADVICE, Common.PAUSE)
ALWAYS = (Common.RULES, Common.HELP, Common.KEYS)
NEED_A_SEAT = (Common.ADVICE, Common.PAUSE)


class Button(NamedTuple):
    label: Value
    does: Command | Action
    icon: str = ""


def asked_of(guest: GuestConversation) -> Msg:
    """The guest's own question, or else whom the table is waiting for."""
    stack = guest.stack
    if stack.is_paused:
        return msg("page-paused")
    if guest.pending:
        return guest.pending.question()
    if question := guest.question():
        return question.message.as_form(question.usual_form)
    if (seat := stack.asked().seat) is not None:
        return players_of(stack.base.setup()).about(seat, "whose-turn")
    if stack.top.question() is None:
        return msg("page-playing-on")
    return msg("game-is-over" if stack.base.progress() is Progress.OVER else "page-setting-up")


def may_touch_the_board(guest: GuestConversation) -> bool:
    return guest.question() is not None and not (guest.stack.is_paused or guest.pending)


def choices_for(guest: GuestConversation, board: Board | None) -> list[Button]:
    """Less those that are pieces on the board."""
    is_seated = guest.sender.seat is not None
    if guest.stack.is_paused:
        going_on = Button(msg("button-continue"), Command(Common.CONTINUE), "yes")
        return [going_on] if is_seated else []
    if isinstance(menu := guest.pending, Menu):
        items = zip(menu.items(), menu.numbers(()), strict=True)
        entries = (Button(item.label, Command(Common.NUMBER, number)) for item, number in items)
        return [*entries, Button(msg("button-close"), Command(Common.NO), "no")]
    if guest.pending:
        return [Button(*YES), Button(*NO)]
    if is_seated and guest.viewpoint.seat is None:
        return [Button(msg("button-come-back"), Command(Common.COME_BACK))]
    question, shortcuts = guest.question(), [Button(*each) for each in guest.stack.top.shortcuts()]
    if question is None:
        return shortcuts if is_seated and guest.stack.top.question() is None else []
    if question.seat is None:
        return _between_moves(guest, question, shortcuts)
    if question.picking and question.picking.finish:
        finish = question.picking.by_positions(guest.keys.picked)
        suggestion = [Button(*YES)] if Common.YES in question.expects else []  # for a small child
        return [*suggestion, Button(question.picking.finish, finish, "roll"), *shortcuts]
    return shortcuts if board and board.has_choices else [*_walked(question), *shortcuts]


def requests_for(guest: GuestConversation) -> list[Button]:
    """The questions that a player may put to the game."""
    verbs = ALWAYS if guest.stack.base.progress() is Progress.NOT_BEGUN else (*IN_PLAY, *ALWAYS)
    is_watching = guest.sender.seat is None or guest.sender.role is Role.WATCHER
    return [
        Button(msg(f"button-{verb.value}"), Command(verb))
        for verb in verbs
        if not (is_watching and verb in NEED_A_SEAT)
    ]


def _between_moves(
    guest: GuestConversation, question: Question, shortcuts: list[Button]
) -> list[Button]:
    """In the set-up, the practice, and after a game."""
    is_yes_or_no = Common.YES in question.expects and Common.NO in question.expects
    own = _walked(question) or [Button(*answer) for answer in (YES, NO) if is_yes_or_no]
    back = [Button(msg("button-back"), Command(Common.UNDO))] if guest.stack.top.can_undo() else []
    is_over = guest.stack.top.progress() is Progress.OVER
    return [*own, *shortcuts] if is_over else [*shortcuts, *own, *back]


def _walked(question: Question) -> list[Button]:
    """The choices of the yes-or-no walk, each under the words that would check it."""
    choices = [(action, action.check) for action in question.choices() if action.check]
    icons = [question.kind or _icon(action) for action, _ in choices]
    if Common.PLAYER in question.expects and len(question.numbers) == len(choices):
        icons = [f"seat-{number - 1}" for number in question.numbers]
    return [
        Button(check.as_form("button"), action, icon)
        for (action, check), icon in zip(choices, icons, strict=True)
    ]


def _icon(action: Action) -> str:
    """A game has its emblem, and what starts a game has a tick."""
    if action.identity in (Common.START, Common.REMATCH):
        return "yes"
    return action.identity if isinstance(action.identity, str) and action.identity in GAMES else ""
