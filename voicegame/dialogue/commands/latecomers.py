"""A guest asks for a bot's seat, and the host decides. They can give a name afterwards."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.commands import people
from voicegame.dialogue.model.actions import Action, Afterwards, Question, Situation
from voicegame.dialogue.model.exchange import Exchange, Personal, Role, Sender
from voicegame.dialogue.model.yes_or_no import offer
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.play.turns import game_of
from voicegame.games.talk import Refusal
from voicegame.table.seats import Seat, with_seat


def join(situation: Situation, command: Command) -> Action:
    if situation.sender.is_the_host:
        return people.join(situation, command)
    if situation.sender != Sender(None, Role.PLAYER):
        raise Refusal(msg("only-the-host"))
    index = people.bot_to_replace(game_of(situation).setup, command.number)
    return Action(partial(_ask_the_host, index=index), afterwards=Afterwards.ASK_AGAIN)


def _ask_the_host(exchange: Exchange, index: int) -> Question | None:
    """Once a move, so that no page can keep the room talking."""
    guest, state = exchange.own, exchange.state
    if guest.asked_to_join_at == state.position:
        exchange.tell(msg("page-host-was-asked"))
        return None
    guest.asked_to_join_at, bot = state.position, state.setup.seats[index]
    exchange.tell_the_pages(msg("page-host-is-asked", bot=bot.name))
    allow = Action(partial(_allow, guest=guest, index=index, bot=bot))
    request = offer(msg("check-let-a-guest-join", bot=bot.name), allow)
    decline = Action(lambda host: host.tell_the_pages(msg("page-host-declines", bot=bot.name)))

    def answer(situation: Situation, said: Command) -> Action | None:
        return decline if said.verb is Common.NO else request.answer(situation, said)

    return replace(request, answer=answer, is_for_the_host=True)


def _allow(exchange: Exchange, guest: Personal, index: int, bot: Seat) -> None:
    state = exchange.state
    if not state.playing or state.setup.seats[index : index + 1] != (bot,):
        raise Refusal(msg("no-bot-to-replace"))
    changed = with_seat(state.setup, index, Seat())
    told = msg("seat-joined", name=players_of(changed).names[index], bot=bot.name)
    people.reseating(state, changed, told).run(exchange)
    guest.seat_given = index
