"""Commands that work at every stage."""

from dataclasses import replace

from voicegame.dialogue.context import Context
from voicegame.dialogue.preferences import plan_preference
from voicegame.dialogue.stage import Plan, Stage
from voicegame.dialogue.stages.play import Play, ResumedGame
from voicegame.dialogue.stages.saved_games import SavedGames
from voicegame.dialogue.stages.setup import first_step
from voicegame.dialogue.stages.tutorial import Tutorial
from voicegame.games.talk import Refusal, yes_no
from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.statistics import tell_statistics
from voicegame.words import Command, Listing, Msg, Problem, msg

NEED_A_GAME = ("tutorial", "advice", "odds", "score", "table", "turn", "history", "cards", "save")


def scope_of(stage: Stage) -> Scope:
    return Scope((*stage.topics(), ALWAYS, RESCUE), stage.names())


def plan_for(stage: Stage, command: Command) -> Plan:
    question = stage.question()
    if question and command.name in question.expects:
        return stage.plan(command)
    try:
        if plan := _plan_anytime(stage, command) or plan_preference(stage, command):
            return plan
        return stage.plan(command)
    except Refusal as refusal:
        if not refusal.reasons and command.name in NEED_A_GAME:
            return stage.telling(msg("no-game-yet"))
        raise


def does_the_same(stage: Stage, command: Command, plan: Plan) -> bool:
    """As "roll the dice" and "roll all the dice" do at the start of a turn."""
    try:
        return plan.key is not None and plan_for(stage, command).key == plan.key
    except (Refusal, Problem):
        return False


def leave(stage: Stage) -> None:
    if _in_mid_game(stage):
        stage.context.tell(msg("not-saved" if stage.context.saving_fails else "saved-for-later"))
    stage.context.tell(msg("goodbye"))
    stage.context.reply.leave = True


def _in_mid_game(stage: Stage) -> bool:
    return isinstance(stage, Play) and stage.table.decision is not None


def _plan_anytime(stage: Stage, command: Command) -> Plan | None:
    context, playing = stage.context, _in_mid_game(stage)
    match command.name:
        case "help":
            question = stage.question()
            about_now = [question.message.as_form("help")] if question else []
            return stage.telling(*about_now, msg("help-anytime", playing=yes_no(playing)))
        case "keys":
            return stage.telling(msg("help-keys"))
        case "commands":
            examples = context.locales[context.addressed].phrases.examples(scope_of(stage))
            return stage.telling(
                msg("all-commands", examples=Listing(list(examples.values()), "or"))
            )
        case "rules":
            return _in_sections(stage, stage.rules())
        case "statistics":
            return stage.telling(*tell_statistics(context.shelf.statistics(), stage.names()))
        case "tutorial" if stage.game():
            return Plan(lambda: Tutorial(context, stage.game(), lambda: stage))
        case "saves":
            return Plan(lambda: SavedGames(context, _saves(context), stage, first_step(context)))
        case "new-game":
            check = msg("check-new-game", playing=yes_no(playing))
            return Plan(lambda: first_step(context), check, "new-game", ask_first=playing)
        case "quit":
            # Whoever cannot use their hands cannot start the game again after a mishearing.
            over = isinstance(stage, Play) and not playing
            return Plan(
                lambda: leave(stage), msg("check-quit"), "quit", ask_first_if_spoken=not over
            )
        case "continue" if playing:
            return stage.telling()
        case "continue":
            return Plan(lambda: ResumedGame(context, _saves(context)[0].id))
    return None


def _saves(context: Context) -> list[SavedGame]:
    if not (saves := context.shelf.games()):
        raise Refusal(msg("nothing-to-resume"))
    return saves


def _in_sections(stage: Stage, sections: list[Msg]) -> Plan:
    """Aloud, one section at a time. In print, a reader can skip for themselves."""
    if len(sections) == 1 or not stage.context.can_speak:
        return stage.telling(*sections)
    rest = replace(_in_sections(stage, sections[1:]), check=msg("check-more-rules"), advice=True)
    return replace(stage.telling(sections[0]), follow_up=rest)
