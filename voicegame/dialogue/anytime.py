"""Plans a command: by the stage on top if it answers the question, or as one for any time."""

from functools import partial

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Caution, leading_to, telling
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.inviting import plan_sharing
from voicegame.dialogue.host.profiles import plan_profiles
from voicegame.dialogue.host.records import tell_statistics
from voicegame.dialogue.host.seating import plan_seating
from voicegame.dialogue.key_map import change_key_menu, tell_moved_keys
from voicegame.dialogue.menus.settings import settings_menu
from voicegame.dialogue.menus.what_now import all_commands, main_menu
from voicegame.dialogue.pending import Offer, Sections
from voicegame.dialogue.preferences import plan_preference
from voicegame.dialogue.stack import GoTo, Open, Stack
from voicegame.dialogue.stage import Progress
from voicegame.dialogue.stages.beginning import ResumeGame
from voicegame.dialogue.stages.next_game import climb_the_ladder
from voicegame.dialogue.stages.saved_games import SavedGames, saved_games
from voicegame.dialogue.stages.setup import first_step
from voicegame.dialogue.stages.tutorial import Tutorial
from voicegame.dialogue.table_words import rules_of
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal, yes_no

# The game beneath a side trip answers these.
ABOUT_THE_TABLE = (
    Common.SCORE,
    Common.TABLE,
    Common.TURN,
    Common.HISTORY,
    Common.CARDS,
    Common.LEADER,
    Common.WHAT_BOT_DID,
    Common.SAVE,
)
NEED_A_GAME = (*ABOUT_THE_TABLE, Common.ODDS, Common.ADVICE, Common.TUTORIAL)


def plan(stack: Stack, command: Command, language: str) -> Action:
    """`language` is that of whoever asked. Raises a Refusal."""
    question = stack.top.question()
    if question and command.verb in question.expects:
        return stack.top.plan(command)
    action = (
        _plan_question(stack, command, language)
        or _plan_menu(stack, command, language)
        or _plan_change_of_game(stack, command)
        or plan_seating(stack, command)
        or plan_sharing(stack, command)
        or plan_profiles(stack, command)
        or plan_preference(stack, command, language)
    )
    if action:
        return action
    progress = stack.base.progress()
    if command.verb in ABOUT_THE_TABLE and progress is not Progress.NOT_BEGUN:
        return stack.base.plan(command)
    try:
        return stack.top.plan(command)
    except Refusal as refusal:
        if not refusal.reasons and command.verb in NEED_A_GAME and progress is Progress.NOT_BEGUN:
            return telling(msg("no-game-yet"))
        raise


def leave(stack: Stack, exchange: Exchange) -> None:
    if stack.base.progress() is Progress.UNDER_WAY:
        exchange.tell(msg("saved-for-later" if stack.base.save_now() else "not-saved"))
    if not stack.context.store.flush():
        exchange.tell(msg("profiles-not-stored"))
    exchange.tell(msg("goodbye"))
    exchange.reply.leave = True


def _plan_question(stack: Stack, command: Command, language: str) -> Action | None:
    context = stack.context
    match command.verb:
        case Common.HELP:
            question = stack.top.question()
            about_now = [question.message.as_form("help")] if question else []
            playing = stack.base.progress() is Progress.UNDER_WAY
            keys = _keys(stack, language) if context.keys_act_at_once else []
            return telling(*about_now, msg("help-anytime", playing=yes_no(playing)), *keys)
        case Common.KEYS:
            return telling(*_keys(stack, language))
        case Common.COMMANDS:
            return _in_sections(stack, all_commands(stack, language))
        case Common.RULES:
            return _in_sections(stack, rules_of(stack.base.setup()))
        case Common.GOAL:
            return _about_the_game(stack, language, "goal") or telling(
                rules_of(stack.base.setup())[0]
            )
        case Common.EXPLAIN:
            return _about_the_game(stack, language, f"explain-{command.option}")
        case Common.FORGOT:
            return _offer_help(stack, language)
        case Common.STATISTICS:
            return telling(*tell_statistics(context, stack.names()))
    return None


def _in_sections(stack: Stack, sections: list[Msg]) -> Action:
    """In print, a reader can skip for themselves."""
    return Sections(sections).yes() if stack.context.devices.can_speak else telling(*sections)


def _plan_menu(stack: Stack, command: Command, language: str) -> Action | None:
    match command.verb:
        case Common.MENU:
            return Action(lambda exchange: main_menu(stack, exchange).opened().run(exchange))
        case Common.SETTINGS:
            return Action(settings_menu(stack).opened().run)
        case Common.CHANGE_KEY:
            return Action(change_key_menu(stack.context, language).opened().run)
    return None


def _about_the_game(stack: Stack, language: str, topic: str) -> Action | None:
    message_id = f"{stack.base.setup().game}-{topic}"
    is_known = stack.context.locales[language].messages.has(message_id)
    return telling(msg(message_id)) if is_known else None


def _offer_help(stack: Stack, language: str) -> Action:
    try:
        hint = stack.top.plan(Command(Common.ADVICE))
    except Refusal:
        return plan(stack, Command(Common.HELP), language)
    return Action(lambda _: Offer(hint, msg("offer-hint")), caution=Caution.NEVER)


def single_keys_help(stack: Stack, language: str) -> list[Msg]:
    return [msg("help-single-keys"), msg("help-more-keys"), *_games_keys(stack, language)]


def _keys(stack: Stack, language: str) -> list[Msg]:
    on_a_line = [msg("help-keys"), *_games_keys(stack, language)]
    return [
        *(single_keys_help(stack, language) if stack.context.keys_act_at_once else on_a_line),
        msg("help-control-keys"),
        *tell_moved_keys(stack.context, language),
    ]


def _games_keys(stack: Stack, language: str) -> list[Msg]:
    """Those of all games until one is chosen. A game need not have any."""
    chosen, messages = stack.base.setup().game, stack.context.locales[language].messages
    own = (f"{game}-keys" for game in ([chosen] if chosen else GAMES))
    return [msg(name) for name in own if messages.has(name)]


def _plan_change_of_game(stack: Stack, command: Command) -> Action | None:
    context, game, progress = stack.context, stack.base.setup().game, stack.base.progress()
    playing = progress is Progress.UNDER_WAY
    match command.verb:
        case Common.TUTORIAL if isinstance(stack.top, Tutorial):
            return telling()
        case Common.TUTORIAL if game:
            return leading_to(Open(Tutorial(context, GAMES[game])))
        case Common.SAVES:
            saves = saved_games(context)
            return leading_to(Open(SavedGames(context, saves, stack.base.save_id())))
        case Common.NEW_GAME:
            interrupts_a_turn = playing and stack.top is stack.base
            return Action(
                lambda _: GoTo(first_step(context)),
                msg("check-new-game", playing=yes_no(playing)),
                command,
                caution=Caution.ALWAYS if interrupts_a_turn else Caution.IF_DOUBTFUL,
            )
        case Common.LADDER:
            return climb_the_ladder(stack.base)
        case Common.QUIT:
            # Whoever cannot use their hands cannot start the game again after a mishearing.
            caution = Caution.IF_DOUBTFUL if progress is Progress.OVER else Caution.IF_SPOKEN
            return Action(partial(leave, stack), msg("check-quit"), command, caution=caution)
        case Common.CONTINUE if playing:
            return telling() if stack.top is stack.base else leading_to(GoTo(stack.base))
        case Common.CONTINUE:
            latest = saved_games(context)[0]
            return Action(lambda _: GoTo(ResumeGame(context, latest.id)))
    return None
