"""The answers that every game has: whose turn it is, what happened and why, table and score."""

from itertools import groupby

from wcwidth import wcswidth

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Situation, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.play.finale import score_of_the_evening
from voicegame.dialogue.play.turns import ask_the_game, game_of
from voicegame.games.talk import Refusal
from voicegame.profile.settings import USUAL_BRAILLE_WIDTH

MOST_LINES_OF_A_TURN = 3


def whose_turn(situation: Situation, _: Command) -> Action:
    game = game_of(situation)
    if game.decision is None:
        return telling(msg("game-is-over"))
    return telling(game.scene.players.about(game.decision.seat, "whose-turn"))


def what_happened(situation: Situation, _: Command) -> Action:
    game, own = game_of(situation), situation.sender.seat
    seat = game.asked_seat if own is None else own
    since = 0 if seat is None else game.last_moves.get(seat, 0)
    return telling(*game.game.talk.recall(game.scene, since) or [msg("nothing-happened")])


def what_bot_did(situation: Situation, command: Command) -> Action:
    """The player with this number, or else whichever bot played last."""
    game = game_of(situation)
    bots = set(range(len(game.setup.seats))) - game.scene.players.humans
    seats = bots if command.number is None else {command.number - 1}
    past = (message for message in game.game.talk.recall(game.scene, 0) if message.seat is not None)
    turns = [list(run) for seat, run in groupby(past, lambda m: m.seat) if seat in seats]
    return telling(*turns[-1][:MOST_LINES_OF_A_TURN] if turns else [msg("no-turn-yet")])


def why(situation: Situation, _: Command) -> Action:
    """A refusal, if that came last. In the room, the asker has just moved or is asked now."""
    game, own, question = situation.state.playing, situation.sender.seat, situation.question
    told = []
    if game:
        mover = game.before.asked_seat if game.before else None
        seats = dict.fromkeys([mover, game.asked_seat] if own is None else [own])
        told = [m for seat in seats if seat is not None for m in game.game.why(game.scene, seat)]
    told = told or [question.message.as_form("help") if question else msg("nothing-happened")]
    once_each = list({repr(message): message for message in told}.values())
    return Action(lambda exchange: exchange.tell(*exchange.own.reasons[:1] or once_each))


def review(situation: Situation, _: Command) -> Action:
    """In the room, nobody knows who has asked. So it is for all who speak the asker's language."""
    game, own = situation.state.playing, situation.sender.seat
    if game is None or game.decision:
        raise Refusal(msg("review-comes-after"))
    people, language_of = sorted(game.scene.players.humans), situation.state.language_of
    askers = [seat for seat in people if language_of(seat) == situation.language] or people

    def run(exchange: Exchange) -> None:
        for seat in askers if own is None else [own]:
            exchange.tell(*game.game.review(game.scene, seat) or [msg("not-now")])

    return Action(run)


def table(situation: Situation, command: Command) -> Action:
    """Beside a screen reader, on one braille line if any form of it fits."""
    state, game = situation.state, game_of(situation)
    lines, in_full = game.game.talk.one_line(game.scene), ask_the_game(situation, command)
    is_terse = state.braille or (state.output == "screen-reader" and game.scene.detail != "full")
    room = state.braille - 1 if state.braille else USUAL_BRAILLE_WIDTH
    for form in lines if is_terse and situation.sender.is_the_host else ():
        if wcswidth(situation.locale.text(form)) <= room:
            return telling(form)

    def run(exchange: Exchange) -> None:
        in_full.run(exchange)
        exchange.sum_up(*lines[-1:] or game.game.gist(game.scene, []))

    return Action(run)


def score(situation: Situation, _: Command) -> Action:
    game, in_full = game_of(situation), ask_the_game(situation, Command(Common.SCORE))

    def run(exchange: Exchange) -> None:
        in_full.run(exchange)
        if game.decision is None:
            exchange.tell(*score_of_the_evening(exchange.world))
        exchange.sum_up(*game.game.score_gist(game.scene))

    return Action(run)
