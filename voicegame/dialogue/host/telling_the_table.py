"""The answers about a game that every game has: whose turn, what happened, the table, the score."""

from functools import partial
from itertools import groupby

from wcwidth import wcswidth

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Role
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Afterwards, telling
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host import narrator
from voicegame.dialogue.host.finale import score_of_the_evening
from voicegame.dialogue.host.running_game import RunningGame
from voicegame.games.talk import Answer
from voicegame.profile.settings import USUAL_BRAILLE_WIDTH

MOST_LINES_OF_A_TURN = 3


class TableTeller:
    def __init__(self, context: Context, game: RunningGame) -> None:
        self._context, self._game = context, game
        self._table, self._talk = game.table, game.table.game.talk

    def plan(self, command: Command) -> Action | None:
        match command.verb:
            case Common.TURN:
                return telling(self.whose_turn())
            case Common.HISTORY:
                return Action(self._tell_since_last_move)
            case Common.WHAT_BOT_DID:
                return telling(*self._last_turn_of(command.number))
            case Common.TABLE:
                return Action(self._tell_table)
            case Common.SCORE:
                return Action(self._tell_score)
        return None

    def answering(self, answer: Answer) -> Action:
        afterwards = Afterwards.SAY_NO_MORE if answer.in_passing else Afterwards.GO_ON
        tells_all = any(message.for_everyone for message in answer.messages)
        return Action(partial(self._give, answer), afterwards=afterwards, needs_a_seat=tells_all)

    def whose_turn(self) -> Msg:
        decision = self._table.decision
        if decision is None:
            return msg("game-is-over")
        return self._game.players.about(decision.seat, "whose-turn")

    def _give(self, answer: Answer, exchange: Exchange) -> None:
        narrator.answer(exchange, self._game.languages(), answer.messages)
        has_form = partial(exchange.wording.has_form, form="short", language=exchange.language)
        self._game.give_gist(exchange, list(filter(has_form, answer.messages)))

    def _ask_the_game(self, exchange: Exchange, verb: Common) -> None:
        answer = self._talk.interpret(self._game.scene(), Command(verb))
        assert isinstance(answer, Answer)
        self._give(answer, exchange)

    def _tell_table(self, exchange: Exchange) -> None:
        """Beside a screen reader, on one braille line if any form of it fits."""
        context, scene = self._context, self._game.scene()
        is_terse = context.output == "screen-reader" and scene.detail != "full"
        if (context.braille or is_terse) and exchange.given.sender.role is Role.HOST:
            room = context.braille - 1 if context.braille else USUAL_BRAILLE_WIDTH
            for form in self._talk.one_line(scene):
                if wcswidth(exchange.wording.text(form, exchange.language)) <= room:
                    exchange.tell(form)
                    return
        self._ask_the_game(exchange, Common.TABLE)
        gist = self._talk.one_line(scene)[-1:] or self._table.game.gist(scene, [])
        self._game.give_gist(exchange, gist)

    def _tell_score(self, exchange: Exchange) -> None:
        self._ask_the_game(exchange, Common.SCORE)
        if self._table.decision is None:
            exchange.tell(*score_of_the_evening(self._context, self._table.setup))
        self._game.give_gist(exchange, self._table.game.score_gist(self._game.scene()))

    def _tell_since_last_move(self, exchange: Exchange) -> None:
        own = exchange.given.sender.seat
        seat = self._game.asked_seat() if own is None else own
        since = 0 if seat is None else self._table.last_moves.get(seat, 0)
        exchange.tell(*self._talk.recall(self._game.scene(), since) or [msg("nothing-happened")])

    def _last_turn_of(self, number: int | None) -> list[Msg]:
        """Of the player with this number, or else of whichever bot played last."""
        seats = set(range(len(self._table.setup.seats))) - self._game.players.humans
        seats = seats if number is None else {number - 1}
        past = self._talk.recall(self._game.scene(), 0)
        about_players = (message for message in past if message.seat is not None)
        turns = [
            list(run) for seat, run in groupby(about_players, lambda m: m.seat) if seat in seats
        ]
        return turns[-1][:MOST_LINES_OF_A_TURN] if turns else [msg("no-turn-yet")]
