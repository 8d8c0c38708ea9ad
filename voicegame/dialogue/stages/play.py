"""The stage in which a game is played, up to the offer of a rematch."""

from collections.abc import Hashable, Sequence
from dataclasses import replace as with_changes
from functools import partial

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Caution, telling
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import scene_from, tell_everyone
from voicegame.dialogue.host.running_game import RunningGame
from voicegame.dialogue.host.telling_the_table import TableTeller
from voicegame.dialogue.pending import Offer
from voicegame.dialogue.script import Viewpoint
from voicegame.dialogue.stage import Progress, Question, Stage
from voicegame.dialogue.table_words import game_name
from voicegame.games.base import Decision
from voicegame.games.board import Board, from_picture
from voicegame.games.catalogue import GAMES
from voicegame.games.game import AnyGame
from voicegame.games.talk import Answer, Manner, Move, Refusal, Row, Shortcut, blind_choice
from voicegame.table.seats import Setup, with_seat
from voicegame.table.table import Table

MOST_CHOICES_FORESEEN = 14
AFTER_A_GAME = (Common.YES, Common.NO, Common.REMATCH, Common.GAME, Common.OTHER_GAME)


class Play(Stage):
    def __init__(self, context: Context, table: Table, save_id: str) -> None:
        super().__init__(context)
        self.table = table
        self.game = RunningGame(context, table, save_id)
        self._talk = table.game.talk
        self._teller = TableTeller(context, self.game)
        self._before_reseating = table.setup

    def topics(self) -> tuple[str, ...]:
        own = (self.table.setup.game, *self._talk.topics(self.table.view))
        return own if self.table.decision else ("after", *own)

    def question(self) -> Question | None:
        if self.table.decision is None:
            return Question(
                msg("ask-rematch"), AFTER_A_GAME, lambda: [self._again(self.table.game)]
            )
        if (decision := self.game.asking) is None:
            return None
        scene = self.game.scene()
        message, expects = self._talk.question(scene, decision), self._talk.expected(decision.kind)
        forms = self.context.locales[self.languages()[0]].messages.forms(message.id)
        is_gentle = decision.seat in scene.players.little and "little" in forms
        is_a_suggestion = is_gentle and decision.kind in self.table.game.suggested_to_children
        return Question(
            message,
            (*expects, Common.YES, Common.NO) if is_a_suggestion else expects,
            lambda: [self._move(decision, Move(choice)) for choice in decision.options],
            seat=decision.seat,
            kind=decision.kind,
            numbers=self._talk.numbers_to_say(scene, decision),
            takes_several=decision.kind in self.table.game.several_at_once,
            picking=self.table.game.picking(scene, decision),
            usual_form="little" if is_gentle else "",
        )

    def plan(self, command: Command) -> Action:
        if self.table.decision is None and (action := self._plan_after_the_game(command)):
            return action
        asking = self.game.asking
        match command.verb:
            case Common.SAVE:
                return Action(self._save_on_request)
            case Common.UNDO:
                return self._undo()
            case Common.SKIP if self.game.only_bots_are_left:
                return Action(self.game.skip)
            case Common.ANY if asking and asking.numbers:
                return self._move(asking, Move(blind_choice(self.table.log, asking.numbers)))
        return self._teller.plan(command) or self._plan_by_the_game(command)

    def proceed(self, exchange: Exchange) -> None:
        self.game.proceed(exchange)

    def position(self) -> Hashable:
        return len(self.table.log), self.table.decision

    def foresee(self) -> list[Msg]:
        """Each choice is tried on a copy of the table."""
        if (decision := self.game.asking) is None:
            return []
        snapshot, scene, first_lines = self.table.snapshot(), self.game.scene(), []
        for choice in decision.options[:MOST_CHOICES_FORESEEN]:
            copy = Table.restore(snapshot)
            events = copy.play(choice)
            after = with_changes(
                scene, view=copy.view, log=copy.log, decision=None, last_human_move=len(scene.log)
            )
            first_lines += self._talk.narrate(after, events)[:1]
        return first_lines

    def can_undo(self) -> bool:
        return self.table.can_undo

    def picture(self) -> list[Row]:
        return self._talk.picture(self.game.scene())

    def board(self, since: int) -> Board:
        scene = self.game.scene()
        board = self.table.game.board(scene, since) or from_picture(self._talk.picture(scene))
        return board.won_by(self.table.winners)

    def shortcuts(self) -> Sequence[Shortcut]:
        if self.game.only_bots_are_left:
            return [Shortcut(msg("button-skip-bots"), Command(Common.SKIP))]
        if self.table.decision:
            return self.table.game.shortcuts(self.game.scene())
        others = (game for game in GAMES if game != self.table.game.id)
        return [
            *(
                Shortcut(game_name(game), Command(Common.GAME, option=game), game)
                for game in others
            ),
            Shortcut(msg("button-new-game"), Command(Common.NEW_GAME)),
        ]

    def log_length(self) -> int:
        return len(self.table.log)

    def missed_by(self, viewpoint: Viewpoint, since: int | None) -> list[Msg]:
        scene = self.game.scene()
        if since is None:
            own = None if viewpoint.seat is None else self.table.last_moves.get(viewpoint.seat, 0)
            since = scene.last_human_move if own is None else own
        return self._talk.recall(scene_from(viewpoint, scene), since)

    def setup(self) -> Setup:
        return self.table.setup

    def progress(self) -> Progress:
        return Progress.UNDER_WAY if self.table.decision else Progress.OVER

    def save_id(self) -> str:
        return self.game.save_id

    def save_now(self) -> bool:
        return self.context.store.save_now(self.game.saved_game())

    def languages(self) -> list[str]:
        return self.game.languages()

    def switch_language(self, exchange: Exchange, language: str) -> bool:
        seat, setup, people = self.game.asked_seat(), self.table.setup, self.game.players.humans
        alone = len(people) < 2
        if alone:
            self.context.language = language
        if seat is not None:
            switched = replace(
                setup.seats[seat],
                language=None if alone else language,
                language_is_a_guess=not alone,
            )
            self.table.setup = with_seat(setup, seat, switched)
            self.context.remember(self.table.setup)
        self.game.save(exchange)
        return alone

    def reseat(self, exchange: Exchange, setup: Setup) -> None:
        self._before_reseating = self.table.setup
        self.game.reseat(setup)
        self.game.save(exchange)

    def welcome(self, exchange: Exchange) -> None:
        before, scene = self._before_reseating.seats, self.game.scene()
        has_arrivals = any(before[seat].bot for seat in scene.players.humans)
        is_memorising = scene.decision and scene.decision.kind in self.table.game.formalities
        has_a_new_child = any(not before[seat].little for seat in scene.players.little)
        if self.table.decision and (has_arrivals or (is_memorising and has_a_new_child)):
            tell_everyone(exchange, self.languages(), *self._talk.catch_up(self.game.scene()))
        elif self.game.only_bots_are_left:
            self.game.offer_to_skip(exchange)

    def past(self) -> list[Msg]:
        return self._talk.recall(self.game.scene(), 0)

    def _plan_after_the_game(self, command: Command) -> Action | None:
        game = self.table.game
        match command.verb:
            case Common.YES | Common.REMATCH:
                return self._again(GAMES.get(command.option, game))
            case Common.GAME if command.option in GAMES:
                return self._again(GAMES[command.option])
            case Common.OTHER_GAME:
                return self._again(next((g for g in GAMES.values() if g is not game), game))
            case Common.NO:
                return Action(_leave, msg("check-quit"), is_for_the_host=True)
            case Common.ODDS | Common.ADVICE:
                return telling(msg("game-is-over"))
            case Common.SKIP:  # it came just too late, and the ending may have been cut off
                return Action(lambda exchange: self.game.tell(exchange, self.table.log[-1:]))
        return None

    def _again(self, game: AnyGame) -> Action:
        from voicegame.dialogue.stages.next_game import play_again  # which leads back to this stage

        return play_again(self.context, self.table.setup, game)

    def _plan_by_the_game(self, command: Command) -> Action:
        decision = self.table.decision
        try:
            meaning = self._talk.interpret(self.game.scene(), command)
        except Refusal as refusal:
            if decision and not (self.game.asking or refusal.reasons):
                raise Refusal(self._teller.whose_turn()) from None
            raise
        if isinstance(meaning, Answer):
            return self._teller.answering(meaning)
        assert decision is not None
        action = self._move(decision, meaning)
        if meaning.manner is Manner.AS_ADVICE:
            assert action.check is not None
            advice = Offer(with_changes(action, reason=None), action.check)
            return Action(lambda _: advice, reason=action.reason, seat=action.seat)
        return action

    def _move(self, decision: Decision, move: Move) -> Action:
        is_several = move.manner is Manner.ALL_THAT_ARE_OWED
        check = self._talk.check(self.game.scene(), decision, move.choice)
        return Action(
            partial(self.game.play, move=move),
            msg("check-all-owed") if is_several else check,
            ("move", None if is_several else move.choice),
            reason=move.reason,
            caution=Caution.ALWAYS if move.manner is Manner.ASK_FIRST else Caution.IF_DOUBTFUL,
            seat=decision.seat,
        )

    def _save_on_request(self, exchange: Exchange) -> None:
        if self.table.decision is None:
            exchange.tell(msg("nothing-to-save"))
        else:
            exchange.tell(msg("saved" if self.save_now() else "not-saved"))

    def _undo(self) -> Action:
        if not self.table.can_undo:
            raise Refusal(msg("cannot-undo" if self.table.last_moves else "nothing-to-undo"))

        def take_back(exchange: Exchange) -> None:
            self.table.undo()
            self.game.save(exchange)
            tell_everyone(exchange, self.languages(), msg("undone"))

        last_moves = self.table.last_moves
        return Action(take_back, seat=max(last_moves, key=last_moves.__getitem__))


def _leave(exchange: Exchange) -> None:
    exchange.tell(msg("goodbye"))
    exchange.reply.leave = True
