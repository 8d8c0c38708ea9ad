"""The stage in which a game is played, up to the offer of a rematch."""

from collections.abc import Hashable, Sequence
from dataclasses import replace as with_changes
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from wcwidth import wcswidth

from voicegame.commands import Command, Common
from voicegame.dialogue.action import Action, Afterwards, Caution, leading_to, telling
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Offer
from voicegame.dialogue.reply import Audience
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Progress, Question, Stage
from voicegame.dialogue.table_words import game_name, players_of
from voicegame.games.base import Decision, Event
from voicegame.games.catalogue import GAMES
from voicegame.games.chance import Chance
from voicegame.games.game import AnyGame
from voicegame.games.talk import Answer, Manner, Move, Refusal, Row, Scene
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.settings import USUAL_BRAILLE_WIDTH
from voicegame.profile.statistics import results_of
from voicegame.table import record
from voicegame.table.seats import Setup, with_seat
from voicegame.table.table import Table
from voicegame.words import Msg, msg

MOST_LINES_OF_A_TURN = 3


class Play(Stage):
    def __init__(self, context: Context, table: Table, save_id: str) -> None:
        super().__init__(context)
        self.table = table
        self._save_id = save_id
        self._talk = table.game.talk
        self._players = players_of(table.setup)
        self._last_asked = min(self._players.humans, default=None)

    def topics(self) -> tuple[str, ...]:
        own = (self.table.setup.game, *self._talk.topics(self.table.view))
        return own if self.table.decision else ("after", *own)

    def question(self) -> Question | None:
        if self.table.bot_is_next:
            return None
        decision = self.table.decision
        if decision is None:
            expects = (Common.YES, Common.NO, Common.REMATCH, Common.GAME, Common.OTHER_GAME)
            return Question(
                msg("ask-rematch"), expects, lambda: [play_again(self, self.table.game)]
            )
        self._last_asked = decision.seat
        return Question(
            self._talk.question(self.scene(), decision),
            self._talk.expected(decision.kind),
            lambda: [self._move(decision, Move(choice)) for choice in decision.options],
            seat=decision.seat,
            kind=decision.kind,
            numbers=self._talk.numbers_to_say(self.scene(), decision),
            takes_several=decision.kind in self.table.game.several_at_once,
            picking=self.table.game.picking(self.scene(), decision),
        )

    def plan(self, command: Command) -> Action:
        decision = self.table.decision
        if decision is None and (action := self._plan_after_the_game(command)):
            return action
        match command.verb:
            case Common.TURN:
                return telling(self._whose_turn())
            case Common.HISTORY:
                return telling(*self._since_last_move())
            case Common.WHAT_BOT_DID:
                return telling(*self._last_turn_of(command.number))
            case Common.SAVE:
                return Action(self._save_on_request)
            case Common.TABLE:
                return Action(self._tell_table)
            case Common.SCORE:
                return Action(self._tell_score)
            case Common.UNDO:
                return self._undo()
            case Common.ANY if decision and decision.numbers and not self.table.bot_is_next:
                # Any is as good as another, so this chance need be no secret.
                choice = Chance(f"{len(self.table.log)}").pick(decision.numbers)
                return self._move(decision, Move(choice))
        return self._plan_by_the_game(command)

    def _plan_after_the_game(self, command: Command) -> Action | None:
        game = self.table.game
        match command.verb:
            case Common.YES | Common.REMATCH:
                return play_again(self, game)
            case Common.GAME if command.option in GAMES:
                return play_again(self, GAMES[command.option])
            case Common.OTHER_GAME:
                return play_again(self, next((g for g in GAMES.values() if g is not game), game))
            case Common.NO:
                return Action(_leave, msg("check-quit"))
            case Common.ODDS | Common.ADVICE:
                return telling(msg("game-is-over"))
        return None

    def proceed(self, exchange: Exchange) -> None:
        if self.table.bot_is_next:
            self.report(exchange, self.table.play_bot())

    def position(self) -> Hashable:
        return len(self.table.log), self.table.decision

    def can_undo(self) -> bool:
        return self.table.can_undo

    def picture(self) -> list[Row]:
        return self._talk.picture(self.scene())

    def setup(self) -> Setup:
        return self.table.setup

    def progress(self) -> Progress:
        return Progress.UNDER_WAY if self.table.decision else Progress.OVER

    def save_id(self) -> str:
        return self._save_id

    def save_now(self) -> bool:
        return self.context.store.save_now(self._saved_game())

    def languages(self) -> list[str]:
        seats = [self._asked_seat(), *sorted(self._players.humans)]
        return list(dict.fromkeys(self._language_of(seat) for seat in seats))

    def switch_language(self, exchange: Exchange, language: str) -> bool:
        seat, setup = self._asked_seat(), self.table.setup
        alone = len(self._players.humans) < 2
        if alone:
            self.context.language = language
        if seat is not None:
            switched = replace(setup.seats[seat], language=None if alone else language)
            self.table.setup = with_seat(setup, seat, switched)
        self.save(exchange)
        return alone or seat == min(self._players.humans)

    def past(self) -> list[Msg]:
        return self._talk.recall(self.scene(), 0)

    def scene(self) -> Scene[Any]:
        table = self.table
        return Scene(
            view=table.view,
            decision=None if table.bot_is_next else table.decision,
            log=table.log,
            last_human_move=max(table.last_moves.values(), default=0),
            players=self._players,
            detail=self.context.settings.detail,
            hints=self.context.settings.hints,
        )

    def report(self, exchange: Exchange, events: list[Event]) -> None:
        """Record, save and tell what has just happened."""
        table = self.table
        while (
            table.bot_is_next and table.decision and table.decision.kind in table.game.formalities
        ):
            events += table.play(table.decision.options[0])
        exchange.reply.record += record.event_entries(events)
        self.save(exchange)
        scene = self.scene()
        self.narrate(exchange, self._talk.narrate(scene, events))
        # While bots play, a braille line follows them; then it sums up all since a person moved.
        latest = events if table.bot_is_next else table.log[scene.last_human_move :]
        self._give_gist(exchange, table.game.gist(scene, latest))

    def save(self, exchange: Exchange) -> None:
        exchange.reply.save = self._saved_game()
        if self.table.decision is None:
            exchange.reply.results = results_of(self.table)
            exchange.reply.discard.append(self._save_id)

    def narrate(self, exchange: Exchange, messages: Sequence[Msg]) -> None:
        """What is about a person comes in that person's language."""

        def language_for(message: Msg) -> str:
            is_about_a_person = message.seat in self._players.humans
            return self._language_of(message.seat) if is_about_a_person else exchange.language

        for language, run in groupby(messages, language_for):
            self._tell(exchange.to(Audience(language)), list(run))

    def _tell(self, exchange: Exchange, messages: Sequence[Msg]) -> None:
        """What all must know follows, briefly, in the table's other languages."""
        others = [language for language in self.languages() if language != exchange.language]
        for for_everyone, group in groupby(messages, lambda message: message.for_everyone):
            run = list(group)
            exchange.tell(*run)
            if for_everyone:
                asides = [message.as_form("aside").with_cues() for message in run]
                for language in others:
                    exchange.to(Audience(language)).tell(*asides)

    def _answer(self, messages: Sequence[Msg], exchange: Exchange) -> None:
        self._tell(exchange, messages)
        has_form = exchange.wording.has_form
        self._give_gist(exchange, [m for m in messages if has_form(m, "short", exchange.language)])

    def _plan_by_the_game(self, command: Command) -> Action:
        try:
            meaning = self._talk.interpret(self.scene(), command)
        except Refusal as refusal:
            if self.table.bot_is_next and not refusal.reasons:
                raise Refusal(self._whose_turn()) from None
            raise
        if isinstance(meaning, Answer):
            afterwards = Afterwards.SAY_NO_MORE if meaning.in_passing else Afterwards.GO_ON
            return Action(partial(self._answer, meaning.messages), afterwards=afterwards)
        assert self.table.decision is not None
        action = self._move(self.table.decision, meaning)
        if meaning.manner is Manner.AS_ADVICE:
            advice = Offer(
                with_changes(action, reason=None), self._check(self.table.decision, meaning)
            )
            return Action(lambda _: advice, reason=action.reason)
        return action

    def _move(self, decision: Decision, move: Move) -> Action:
        def play(exchange: Exchange) -> None:
            events = self.table.play(move.choice)
            while move.manner is Manner.FOR_EVERYONE and self._is_asking(decision.kind):
                events += self.table.play(move.choice)
            self.report(exchange, events)
            exchange.reply.wipe = self._talk.hides_the_past(self.scene())

        return Action(
            play,
            self._check(decision, move),
            ("move", move.choice),
            reason=move.reason,
            caution=Caution.ALWAYS if move.manner is Manner.ASK_FIRST else Caution.IF_DOUBTFUL,
        )

    def _check(self, decision: Decision, move: Move) -> Msg:
        return self._talk.check(self.scene(), decision, move.choice)

    def _is_asking(self, kind: str) -> bool:
        return self.table.decision is not None and self.table.decision.kind == kind

    def _asked_seat(self) -> int | None:
        decision = self.table.decision
        return self._last_asked if decision is None or self.table.bot_is_next else decision.seat

    def _language_of(self, seat: int | None) -> str:
        own = None if seat is None else self.table.setup.seats[seat].language
        return self.context.locales[own or self.context.language].tag

    def _saved_game(self) -> SavedGame:
        return SavedGame(self._save_id, self.context.language, self.table.snapshot())

    def _tell_table(self, exchange: Exchange) -> None:
        """Beside a screen reader, on one braille line if any form of it fits."""
        context, scene = self.context, self.scene()
        if context.braille or (context.output == "screen-reader" and scene.detail != "full"):
            room = context.braille - 1 if context.braille else USUAL_BRAILLE_WIDTH
            for form in self._talk.one_line(scene):
                if wcswidth(exchange.wording.text(form, exchange.language)) <= room:
                    exchange.tell(form)
                    return
        self._plan_by_the_game(Command(Common.TABLE)).run(exchange)
        self._give_gist(
            exchange, self._talk.one_line(scene)[-1:] or self.table.game.gist(scene, [])
        )

    def _tell_score(self, exchange: Exchange) -> None:
        self._plan_by_the_game(Command(Common.SCORE)).run(exchange)
        self._give_gist(exchange, self.table.game.score_gist(self.scene()))

    def _give_gist(self, exchange: Exchange, messages: Sequence[Msg]) -> None:
        if self.context.braille:
            exchange.in_language(self.languages()[0]).sum_up(*messages)

    def _save_on_request(self, exchange: Exchange) -> None:
        if self.table.decision is None:
            exchange.tell(msg("nothing-to-save"))
        else:
            exchange.tell(msg("saved" if self.save_now() else "not-saved"))

    def _whose_turn(self) -> Msg:
        decision = self.table.decision
        return self._players.about(decision.seat, "whose-turn") if decision else msg("game-is-over")

    def _since_last_move(self) -> list[Msg]:
        seat = self._asked_seat()
        since = 0 if seat is None else self.table.last_moves.get(seat, 0)
        return self._talk.recall(self.scene(), since) or [msg("nothing-happened")]

    def _undo(self) -> Action:
        if not self.table.can_undo:
            raise Refusal(msg("cannot-undo" if self.table.last_moves else "nothing-to-undo"))

        def take_back(exchange: Exchange) -> None:
            self.table.undo()
            self.save(exchange)
            exchange.tell(msg("undone"))

        return Action(take_back)

    def _last_turn_of(self, number: int | None) -> list[Msg]:
        """Of the player with this number, or else of whichever bot played last."""
        seats = set(range(len(self.table.setup.seats))) - self._players.humans
        seats = seats if number is None else {number - 1}
        about_players = (message for message in self.past() if message.seat is not None)
        turns = [
            list(run) for seat, run in groupby(about_players, lambda m: m.seat) if seat in seats
        ]
        return turns[-1][:MOST_LINES_OF_A_TURN] if turns else [msg("no-turn-yet")]


def play_again(finished: Play, game: AnyGame) -> Action:
    """The same seats. House rules stay only with their own game."""
    # These stages lead back to this one.
    from voicegame.dialogue.stages.beginning import StartAtOnce, StartGame
    from voicegame.dialogue.stages.tutorial import OfferTutorial

    context, setup = finished.context, finished.table.setup
    if game is finished.table.game:
        return leading_to(GoTo(StartGame(context, setup)), msg("check-rematch"), Common.REMATCH)
    game.check_seat_count(len(setup.seats))
    setup = replace(setup, game=game.id, rules=game.complete_rules({}))
    is_new = game.tutorial and game.id not in context.settings.tutorials_offered
    stage = OfferTutorial(context, setup) if is_new else StartAtOnce(context, setup)
    return leading_to(GoTo(stage), msg("check-game", game=game_name(game.id)), game.id)


def _leave(exchange: Exchange) -> None:
    exchange.tell(msg("goodbye"))
    exchange.reply.leave = True
