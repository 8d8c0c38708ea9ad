"""The open question, as the listener and the understanding need to know it."""

from dataclasses import replace
from functools import cache

from voicegame.core.commands import Common, Cost, Verb
from voicegame.dialogue.commands.table import verbs_for
from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.state import Microphone, State
from voicegame.dialogue.setup.questions import WHO_PLAYS
from voicegame.games.chance import Chance
from voicegame.games.game import AnyGame
from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.understanding.open_question import OpenQuestion

WAYS_BACK = (Common.START_LISTENING, Common.RESET_SETTINGS, Common.SPEAK, Common.LISTENING)


def open_question(situation: Situation, language: str) -> OpenQuestion:
    state, game = situation.state, situation.state.playing
    question = (
        situation.question if situation.is_yes_or_no else situation.pending or situation.question
    )
    return OpenQuestion(
        language,
        situation.scope,
        situation.expects,
        state.setup.game,
        numbers=question.numbers if question else (),
        takes_several=bool(question and question.takes_several),
        sought=game.game.sought(game.scene.view) if game else "",
        foreign_denials=frozenset().union(
            *(state.locales[other].cues.denials for other in state.languages if other != language)
        ),
        expected_before=_expected_before(state),
        costs=_costs(state.setup.game),
        was_misheard=game is not None and state.asked_seat in game.misheard,
        patience=state.patience_of(state.asked_seat),
    )


def to_listen_for(situation: Situation, number: int) -> OpenQuestion:
    state = situation.state
    question = replace(_with_examples(situation), number=number)
    is_open = state.microphone is (
        Microphone.PUSHED if state.listening == "push-to-talk" else Microphone.ON
    )
    if not (is_open or awaits_a_way_back(situation)):
        question = replace(question, scope=Scope((RESCUE,)), examples=(), wants_frames=False)
    elif situation.wants_a_take:
        return replace(question, is_a_lesson=True)
    has_wake_word = bool(state.locales[question.language].manifest.wake_word)
    return replace(question, wake_word=has_wake_word and state.listening == "wake-word")


def _with_examples(situation: Situation) -> OpenQuestion:
    """Those of the lesson, of whoever is asked, or of the only person at the table."""
    state, pending = situation.state, situation.pending
    if teaching := situation.teaching:
        return replace(open_question(situation, teaching.language), examples=teaching.examples)
    people = state.setup.humans
    seats = (
        pending.seat if pending else None,
        state.asked_seat,
        min(people) if len(people) == 1 else None,
    )
    taught = state.taught_at(next((seat for seat in seats if seat is not None), None))
    return replace(
        open_question(situation, situation.language),
        examples=taught.examples(situation.language),
        wants_frames=taught.keeps_learning,
    )


def awaits_a_way_back(situation: Situation) -> bool:
    """Whether a yes or no is wanted for something that was heard while not listening."""
    action = situation.pending.confirms if situation.pending else None
    return bool(action and action.command and action.command.verb in WAYS_BACK)


def typical_turn(game: AnyGame, language: str, rules: dict[str, str] | None = None) -> OpenQuestion:
    """The question that a recording is taken to answer, when there is no game in play."""
    state, _ = game.rules.start(game.seats[0], 0, game.complete_rules(rules or {}), Chance(""))
    scope = Scope((game.id, *game.talk.topics(game.rules.view(state)), ALWAYS, RESCUE))
    expects = game.talk.expected(game.typical_decision)
    return OpenQuestion(
        language, scope, expects, game.id, numbers=game.typical_numbers, costs=_costs(game.id)
    )


def _expected_before(state: State) -> tuple[Verb, ...]:
    if (game := state.playing) and game.before and game.before.decision:
        return game.game.talk.expected(game.before.decision.kind)
    is_answered = isinstance(state.stage, Draft) and state.stage.previous
    return (Common.GAME, Common.NUMBER, *WHO_PLAYS) if is_answered else ()


@cache
def _costs(game: str) -> tuple[tuple[Verb, Cost], ...]:
    rows = verbs_for(game).items()
    return tuple((verb, usage.cost) for verb, usage in rows if usage.cost > Cost.A_MOMENT)
