"""Saving a game, leaving it, and listing the unfinished ones to go on with or to delete."""

import time
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.output.table_words import table_summary
from voicegame.dialogue.play.moves import saved_game
from voicegame.dialogue.play.turns import game_of
from voicegame.dialogue.setup import draft as drafts
from voicegame.dialogue.setup.next_game import leave, open_save, play_again
from voicegame.games.talk import Refusal, yes_no
from voicegame.profile.saved_game import SavedGame

GAMES_ON_A_PAGE = 5


def save(situation: Situation, _: Command) -> Action:
    def run(exchange: Exchange) -> None:
        is_saved = exchange.world.store.save_now(saved_game(exchange.world))
        exchange.tell(msg("saved" if is_saved else "not-saved"))

    if game_of(situation).decision is None:
        raise Refusal(msg("nothing-to-save"))
    return Action(run)


def new_game(situation: Situation, _: Command) -> Action:
    state = situation.state
    return Action(
        lambda exchange: exchange.world.go_to(Draft()),
        msg("check-new-game", playing=yes_no(state.is_under_way)),
        must_ask=state.is_under_way and not (state.practice or situation.side_trip),
        ends_side_trip=True,
    )


def change_game(situation: Situation, command: Command) -> Action:
    """In a game, the same people begin the other one."""
    state = situation.state
    if not state.is_under_way or state.practice or situation.side_trip:
        return drafts.plan(situation, command)
    if command.option == state.setup.game:
        raise Refusal
    other = play_again(state, command.option)

    def run(exchange: Exchange) -> Question | None:
        if not exchange.world.store.save_now(saved_game(exchange.world)):
            raise Refusal(msg("not-saved"))
        exchange.tell_everyone(msg("saved"))
        return other.run(exchange)

    return replace(other, run=run, cost=Cost.LASTING)


def quit_program(situation: Situation, _: Command) -> Action:
    is_over = situation.state.playing is not None and not situation.state.is_under_way
    return Action(leave, msg("check-quit"), cost=Cost.AN_INTERRUPTION if is_over else None)


def list_saves(_: Situation, __: Command) -> Action:
    def run(exchange: Exchange) -> Question:
        if not (saves := exchange.world.store.games()):
            raise Refusal(msg("nothing-to-resume"))
        return _read_out(exchange, saves)

    return Action(run)


def _read_out(exchange: Exchange, saves: list[SavedGame], first: int = 0) -> Question:
    """One page of them, for the room alone."""
    page = range(first, min(first + GAMES_ON_A_PAGE, len(saves)))
    told = [] if first else [msg("saves-count", count=len(saves))]
    for index in page:
        entry = msg("saves-entry", number=index + 1, table=_summary(saves[index]))
        told.append(msg("saves-entry-when", entry=entry, when=_when(saves[index])))
    if rest := len(saves) - page.stop:
        told.append(msg("saves-more", count=rest))
    exchange.tell_the_room(*told)

    def answer(_: Situation, command: Command) -> Action | None:
        match command:
            case Command(Common.SKIP) if rest:
                return Action(partial(_read_out, saves=saves, first=page.stop))
            case Command(Common.SKIP):
                return Action(lambda _: question, reason=msg("saves-end"))
            case Command(Common.UNDO | Common.NO):
                return asking(None)
            case Command(Common.OPEN_SAVE | Common.DELETE_SAVE, number=int(number)):
                if not 1 <= number <= len(saves):
                    raise Refusal(msg("no-such-save", number=number))
                chosen = saves[number - 1]
                return _open(chosen) if command.verb is Common.OPEN_SAVE else _delete(chosen, saves)
        return None

    question = Question(
        msg("ask-save"),
        (Common.OPEN_SAVE, Common.DELETE_SAVE, Common.UNDO, Common.SKIP),
        answer,
        lambda _: [_open(saves[index]) for index in page],
        topics=("saves",),
        numbers=tuple(range(1, len(saves) + 1)),
    )
    return question


def _open(saved: SavedGame) -> Action:
    check = msg("check-open-save", table=_summary(saved))
    return Action(partial(open_save, save_id=saved.id), check, saved.id)


def _delete(saved: SavedGame, saves: list[SavedGame]) -> Action:
    def run(exchange: Exchange) -> Question | None:
        exchange.world.store.delete(saved.id)
        exchange.tell_the_room(msg("save-deleted"))
        if saved.id == exchange.state.save_id:
            exchange.world.go_to(Draft())
        others = [other for other in saves if other is not saved]
        return _read_out(exchange, others) if others else None

    return Action(run, msg("check-delete-save", table=_summary(saved)), cost=Cost.DATA)


def _summary(saved: SavedGame) -> Msg:
    return table_summary("table-summary", saved.table.setup)


def _when(saved: SavedGame) -> Msg:
    then = datetime.fromtimestamp(min(saved.saved_at, time.time()))
    return msg(
        "saved-when",
        days_ago=(date.today() - then.date()).days,
        day=then.day,
        month=then.month,
        year=str(then.year),
        time=f"{then.hour}:{then.minute:02}",
    )
