"""A minute's practice with a scripted table. The first answer doubles as a microphone check."""

from functools import partial

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.core.sounds import FOUND, Cue
from voicegame.dialogue.model.actions import Action, Question, Situation, Style, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Practice, Seated
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import game_name, players_of
from voicegame.dialogue.play import moves
from voicegame.dialogue.setup import draft as drafts
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal


def begin(situation: Situation, _: Command) -> Action:
    state = situation.state
    if state.practice:
        return telling()
    if not state.setup.game:
        raise Refusal(msg("no-game-yet"))
    if not GAMES[state.setup.game].tutorial:
        raise Refusal(msg("no-tutorial"))
    practice = Practice(state.setup.game)
    return Action(lambda exchange: exchange.world.change(practice=practice, is_paused=False))


def offer(seated: Seated) -> Question:
    def answer(situation: Situation, command: Command) -> Action | None:
        if command.verb in (Common.YES, Common.TUTORIAL):
            return begin(situation, command)
        if command.verb is Common.PARTY:
            return drafts.plan(situation, command)
        return Action(_end) if command.verb in (Common.NO, Common.SKIP, Common.START) else None

    message = msg("ask-tutorial", game=game_name(seated.setup.game))
    expects = (Common.YES, Common.NO, Common.SKIP, Common.TUTORIAL, Common.PARTY)
    # With the game's own phrases, "keep the bees" is an early move and no wish for Bee Alert.
    return Question(message, expects, answer, topics=("setup", seated.setup.game))


def question(state: State, practice: Practice) -> Question:
    """A lesson's message asks; its forms `intro`, `right` and `wrong` narrate."""
    game = GAMES[practice.game]
    lesson, leave = game.tutorial[practice.lesson], Action(_end, msg("check-skip-tutorial"))
    asks, expected = msg(lesson.id), game.talk.expected(lesson.kind)
    seat = state.addressed_seat
    as_a_team = [msg("practice-together")] if seat is not None and not practice.lesson else []
    whose_turn = [] if seat is None else [players_of(state.setup).about(seat, "whose-turn")]

    def answer(_: Situation, command: Command) -> Action | None:
        if command.verb not in expected:
            return leave if command.verb is Common.SKIP else None
        if not lesson.accepts(command):
            raise Refusal(asks.as_form("wrong"))
        return Action(partial(_go_on, practice=practice))

    return Question(
        msg("ask-lesson", question=asks.as_form("keys" if state.keys_act_at_once else "")),
        (*expected, Common.SKIP),
        answer,
        lambda _: [leave],
        style=Style.AS_IT_IS,
        topics=(game.id,),
        introduction=(*as_a_team, asks.as_form("intro"), *whose_turn),
        numbers=lesson.numbers,
        picking=lesson.picking,
        shortcuts=lesson.shortcuts,
    )


def _go_on(exchange: Exchange, practice: Practice) -> None:
    lessons = GAMES[practice.game].tutorial
    if practice.lesson == 0 and exchange.was_spoken:
        exchange.tell(msg("microphone-works"))
    exchange.tell_everyone(msg(lessons[practice.lesson].id).as_form("right").with_cues(Cue(FOUND)))
    if practice.lesson + 1 < len(lessons):
        exchange.world.change(practice=Practice(practice.game, practice.lesson + 1))
    else:
        exchange.tell_everyone(msg("tutorial-done"))
        _end(exchange)


def _end(exchange: Exchange) -> None:
    exchange.world.change(practice=None)
    if isinstance(stage := exchange.state.stage, Seated):
        moves.start(exchange, stage.setup, says_who_plays=not stage.was_read_back)
