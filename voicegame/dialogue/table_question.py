"""The question that the table is waiting for. It follows from the state alone."""

from voicegame.dialogue.model.actions import Question
from voicegame.dialogue.model.stages import Draft, FirstLaunch, Playing, ResumeOffer, Seated
from voicegame.dialogue.model.state import State
from voicegame.dialogue.play import turns
from voicegame.dialogue.setup import launch, next_game, practice, questions


def table_question(state: State) -> Question | None:
    """None while bots are playing."""
    if state.practice:
        return practice.question(state, state.practice)
    match stage := state.stage:
        case FirstLaunch():
            return launch.first_launch_question(state, stage)
        case ResumeOffer():
            return launch.resume_question(stage)
        case Draft():
            return questions.question(state, stage)
        case Seated():
            return practice.offer(stage)
        case Playing(decision=None):
            return next_game.rematch_question(stage)
        case Playing():
            return turns.question(state, stage)
