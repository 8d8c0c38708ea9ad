"""What a guest's page asks, and the buttons that answer it. Every button is a command."""

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, Style
from voicegame.dialogue.model.planning import (
    choices_of,
    is_on_offer,
    own_question,
    question_to_answer,
)
from voicegame.dialogue.output.script import Viewpoint
from voicegame.dialogue.participant import Participant
from voicegame.games.board import Board
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Shortcut

YES = Shortcut(msg("button-yes"), Command(Common.YES), "yes")
NO = Shortcut(msg("button-no"), Command(Common.NO), "no")
REQUESTS = (
    *(Common.UNDO, Common.REPEAT, Common.SCORE, Common.TABLE, Common.HISTORY, Common.ADVICE),
    *(Common.REVIEW, Common.DAILY, Common.LADDER),
    *(Common.PAUSE, Common.RULES, Common.HELP, Common.KEYS),
)


def viewpoint(situation: Situation, guest: Participant) -> Viewpoint:
    """While a bot keeps the seat, its moves are not the guest's."""
    seat, people = guest.sender.seat, situation.state.setup.humans
    return Viewpoint(seat if seat in people else None, guest.own.detail)


def asked_of(situation: Situation, *, host_is_busy: bool) -> Msg:
    """The guest's own question, or else what the table is waiting for, and from whom."""
    state, game = situation.state, situation.state.playing
    if state.is_paused:
        return msg("page-paused")
    if question := question_to_answer(situation):
        return question.message.as_form(question.usual_form)
    if (question := situation.table_question) and question.seat is None:
        return msg("page-awaited", question=question.message)
    if question is None and host_is_busy:
        return msg("page-awaits-the-host")
    assert game is not None and game.decision is not None
    awaited = "page-awaits-ready" if game.decision.kind in game.game.formalities else "whose-turn"
    return game.scene.players.about(game.decision.seat, awaited)


def is_asked(situation: Situation) -> bool:
    return bool(question_to_answer(situation)) and not situation.state.is_paused


def may_touch_the_board(situation: Situation) -> bool:
    return is_asked(situation) and not situation.pending


def choices_for(situation: Situation, guest: Participant, board: Board | None) -> list[Shortcut]:
    """Less those that are pieces on the board."""
    state, is_seated = situation.state, guest.sender.seat is not None
    if state.is_paused:
        return [Shortcut(msg("button-continue"), Command(Common.CONTINUE), "yes")] * is_seated
    if pending := situation.pending:
        close = NO._replace(label=msg("button-close"))
        return [*pending.shortcuts, close] if pending.style is Style.LIST else [YES, NO]
    if is_seated and viewpoint(situation, guest).seat is None:
        return [Shortcut(msg("button-come-back"), Command(Common.COME_BACK))]
    if (question := own_question(situation)) is None:
        may_skip = is_seated and state.playing is not None and state.playing.only_bots_are_left
        return [Shortcut(msg("button-skip-bots"), Command(Common.SKIP), "skip")] * may_skip
    if question.seat is None:
        return _between_moves(situation, question)
    if question.picking and question.picking.finish:
        picking, picked = question.picking, sorted(guest.keys.picked or ())
        is_off = not picking.affected(picked)
        label = question.picking.finish.as_form("" if picked else "none")
        finish = Shortcut(label, picking.by_positions(picked), "roll", is_off)
        suggestion = [YES] if Common.YES in question.expects else []  # for a small child
        return [*suggestion, finish, *question.shortcuts]
    return [
        *([] if board and board.has_choices else _choices(situation, question)),
        *question.shortcuts,
    ]


def requests_for(situation: Situation) -> list[Shortcut]:
    """What this guest may ask of the game just now."""
    game = situation.state.playing
    has_moved_last = game and game.before and game.before.asked_seat == situation.sender.seat
    return [
        Shortcut(msg(f"button-{verb.value}"), Command(verb), "undo" * (verb is Common.UNDO))
        for verb in REQUESTS
        if is_on_offer(situation, verb) and (verb is not Common.UNDO or has_moved_last)
    ]


def _between_moves(situation: Situation, question: Question) -> list[Shortcut]:
    """In the set-up, the practice, and after a game."""
    is_yes_or_no = Common.YES in question.expects and Common.NO in question.expects
    own = _choices(situation, question) or [YES, NO] * is_yes_or_no
    if situation.state.playing and not situation.state.practice:
        return [*own, *question.shortcuts]
    back = [Shortcut(msg("button-back"), Command(Common.UNDO), "undo")] * is_on_offer(
        situation, Common.UNDO
    )
    return [*question.shortcuts, *own, *back]


def _choices(situation: Situation, question: Question) -> list[Shortcut]:
    """Those of the yes-or-no walk, each under the words that would check it."""
    choices = choices_of(situation)
    icons = [question.kind or _icon(action) for _, action in choices]
    if Common.PLAYER in question.expects and len(question.numbers) == len(choices):
        icons = [f"seat-{number - 1}" for number in question.numbers]
    return [
        Shortcut(action.check.as_form("button"), command, icon)
        for (command, action), icon in zip(choices, icons, strict=True)
        if action.check
    ]


def _icon(action: Action) -> str:
    """A game has its emblem, and what starts a game has a tick."""
    if action.identity in (Common.START, Common.REMATCH):
        return "yes"
    return action.identity if isinstance(action.identity, str) and action.identity in GAMES else ""
