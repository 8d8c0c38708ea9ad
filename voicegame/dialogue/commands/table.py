"""The table of verbs: what handles each, which guests may use it, and what a mistake costs.

The conversation, the listener, the menus, "all commands" and the pages' buttons all read it.
A verb that the open question expects goes to that question instead, as a move of whoever is asked.
"""

from collections.abc import Mapping
from functools import cache

from voicegame.core.commands import Common, Cost, Verb
from voicegame.dialogue.commands import (
    controls,
    games,
    key_map,
    latecomers,
    people,
    profiles,
    settings,
    sharing,
    voice,
)
from voicegame.dialogue.commands import help as helping
from voicegame.dialogue.menus.settings import open_settings
from voicegame.dialogue.menus.what_now import open_menu
from voicegame.dialogue.model.actions import Usage, Who
from voicegame.dialogue.model.planning import answer_the_question, choose
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.state import State
from voicegame.dialogue.play import asked_about
from voicegame.dialogue.play.turns import ask_the_game
from voicegame.dialogue.setup import challenges, draft, practice
from voicegame.games.catalogue import GAMES

ANYONE, SEATED, ONESELF, ASKED, BETWEEN_GAMES, HOST = Who
NOTHING, A_MOMENT, A_MOVE, AN_INTERRUPTION, LASTING, DATA = Cost


def in_a_game(state: State) -> bool:
    return state.playing is not None


def under_way(state: State) -> bool:
    return state.is_under_way


def is_over(state: State) -> bool:
    return state.playing is not None and not state.is_under_way


def is_alone(state: State) -> bool:
    return len(state.setup.humans) < 2


def has_a_game(state: State) -> bool:
    return bool(state.setup.game)


def is_shared(state: State) -> bool:
    return state.is_shared


def can_go_back(state: State) -> bool:
    stage = state.stage
    earlier = stage.previous if isinstance(stage, Draft) else state.playing and state.playing.before
    return earlier is not None and not state.practice


AN_ANSWER = Usage(answer_the_question, ASKED, A_MOVE)
SETS_THE_TABLE = Usage(draft.plan, BETWEEN_GAMES, A_MOMENT)

# In the order of the menus.
COMMON: dict[Verb, Usage] = {
    Common.REPEAT: Usage(controls.repeat, ANYONE, A_MOMENT, "", in_a_game),
    Common.SCORE: Usage(asked_about.score, ANYONE, A_MOMENT, "position", in_a_game),
    Common.TABLE: Usage(asked_about.table, ANYONE, A_MOMENT, "position", in_a_game),
    Common.TURN: Usage(asked_about.whose_turn, ANYONE, A_MOMENT, "position", in_a_game),
    Common.HISTORY: Usage(asked_about.what_happened, ANYONE, A_MOMENT, "position", in_a_game),
    Common.LEADER: Usage(ask_the_game, ANYONE, A_MOMENT, "position", in_a_game),
    Common.WHY: Usage(asked_about.why, ANYONE, A_MOMENT, "position", in_a_game),
    Common.WHAT_BOT_DID: Usage(asked_about.what_bot_did, ANYONE, A_MOMENT),
    Common.HELP: Usage(helping.help_now, ANYONE, A_MOMENT, "learning"),
    Common.RULES: Usage(helping.rules, ANYONE, A_MOMENT, "learning"),
    Common.ADVICE: Usage(answer_the_question, ASKED, A_MOMENT, "learning", under_way),
    Common.REVIEW: Usage(asked_about.review, ANYONE, A_MOMENT, "learning", is_over),
    Common.TUTORIAL: Usage(practice.begin, BETWEEN_GAMES, AN_INTERRUPTION, "learning", has_a_game),
    Common.KEYS: Usage(helping.keys, ANYONE, A_MOMENT, "learning"),
    Common.COMMANDS: Usage(helping.commands, ANYONE, A_MOMENT, "learning"),
    Common.WHAT_HEARD: Usage(helping.what_was_heard, ANYONE, A_MOMENT, "learning"),
    Common.GOAL: Usage(helping.explain, ANYONE, A_MOMENT),
    Common.EXPLAIN: Usage(helping.explain, ANYONE, A_MOMENT),
    Common.WHY_NOT: Usage(helping.why_not, ANYONE, A_MOMENT),
    Common.FORGOT: Usage(helping.forgot, ASKED, A_MOMENT),
    Common.MENU: Usage(open_menu, ANYONE, A_MOMENT),
    Common.UNDO: Usage(controls.undo, SEATED, AN_INTERRUPTION, "games", can_go_back),
    Common.PAUSE: Usage(controls.pause, SEATED, A_MOMENT, "games", under_way),
    Common.SAVE: Usage(games.save, SEATED, A_MOMENT, "games", under_way),
    Common.NEW_GAME: Usage(games.new_game, BETWEEN_GAMES, AN_INTERRUPTION, "games"),
    Common.SAVES: Usage(games.list_saves, HOST, AN_INTERRUPTION, "games"),
    Common.STATISTICS: Usage(helping.statistics, SEATED, A_MOMENT, "games"),
    Common.LADDER: Usage(challenges.ladder, BETWEEN_GAMES, AN_INTERRUPTION, "games", is_alone),
    Common.DAILY: Usage(challenges.daily, BETWEEN_GAMES, AN_INTERRUPTION, "games"),
    Common.YESTERDAYS: Usage(challenges.daily, BETWEEN_GAMES, AN_INTERRUPTION),
    Common.QUIT: Usage(games.quit_program, HOST, LASTING, "games"),
    Common.CONTINUE: Usage(controls.carry_on, SEATED, A_MOMENT),
    Common.WAIT: Usage(controls.wait, SEATED, A_MOMENT),
    Common.STOP: Usage(controls.quiet, ANYONE, NOTHING),
    Common.QUIET: Usage(controls.quiet, ANYONE, NOTHING),
    Common.NEVER_MIND: Usage(controls.never_mind, ANYONE, NOTHING),
    Common.EARLIER: Usage(controls.step_through_history, ANYONE, NOTHING),
    Common.LATER: Usage(controls.step_through_history, ANYONE, NOTHING),
    Common.SKIP: Usage(controls.skip, ASKED, A_MOMENT),
    Common.CHOICE: Usage(choose, ASKED, A_MOVE),
    Common.PROFILES: Usage(profiles.list_them, HOST, A_MOMENT, "people"),
    Common.RENAME: Usage(profiles.rename, HOST, LASTING),
    Common.FORGET: Usage(profiles.forget, HOST, DATA),
    Common.LEARN_VOICE: Usage(voice.learn, HOST, AN_INTERRUPTION, "people"),
    Common.FORGET_VOICE: Usage(voice.forget, HOST, DATA, "people"),
    Common.LITTLE: Usage(people.help_level, ONESELF, A_MOMENT, "people", in_a_game),
    Common.NOT_LITTLE: Usage(people.help_level, ONESELF, A_MOMENT, "people", in_a_game),
    Common.LEAVE: Usage(people.leave, ONESELF, AN_INTERRUPTION, "people", in_a_game),
    Common.GIVE_UP: Usage(people.give_up, ONESELF, A_MOMENT),
    Common.AGE: Usage(people.offer_help, ONESELF, A_MOMENT),
    Common.COME_BACK: Usage(people.come_back, ONESELF, AN_INTERRUPTION, "people", in_a_game),
    Common.JOIN: Usage(latecomers.join, ANYONE, A_MOMENT, "people", in_a_game),
    Common.SEAT_LANGUAGE: Usage(people.seat_language, BETWEEN_GAMES, A_MOMENT),
    Common.FIRST_NAME: Usage(profiles.call_me, ONESELF, LASTING),
    Common.GAME: Usage(games.change_game, BETWEEN_GAMES, A_MOMENT),
    Common.SHARE: Usage(sharing.share, HOST, LASTING, "people"),
    Common.STOP_SHARING: Usage(sharing.stop, HOST, LASTING, "people", is_shared),
    Common.FREE_SEAT: Usage(sharing.free_seat, HOST, LASTING),
    Common.SETTINGS: Usage(open_settings, HOST, A_MOMENT),
    Common.OUTPUT: Usage(settings.output, HOST, LASTING, "voice"),
    Common.FASTER: Usage(settings.step, HOST, A_MOMENT, "voice"),
    Common.SLOWER: Usage(settings.step, HOST, A_MOMENT, "voice"),
    Common.LOUDER: Usage(settings.step, HOST, A_MOMENT, "voice"),
    Common.QUIETER: Usage(settings.step, HOST, A_MOMENT, "voice"),
    Common.NEXT_VOICE: Usage(settings.next_voice, HOST, A_MOMENT, "voice"),
    Common.NATURAL_VOICE: Usage(settings.switch, HOST, A_MOMENT, "voice"),
    Common.DETAIL: Usage(settings.detail, ANYONE, A_MOMENT, "voice"),
    Common.SPEAK: Usage(settings.speak, ANYONE, AN_INTERRUPTION, "voice"),
    Common.IN_LANGUAGE: Usage(settings.speak, ANYONE, AN_INTERRUPTION),
    Common.EFFECTS: Usage(settings.effects, HOST, A_MOMENT, "sounds"),
    Common.EFFECTS_LOUDER: Usage(settings.step, HOST, A_MOMENT, "sounds"),
    Common.EFFECTS_QUIETER: Usage(settings.step, HOST, A_MOMENT, "sounds"),
    Common.STEREO: Usage(settings.switch, HOST, A_MOMENT, "sounds"),
    Common.NEXT_SPEAKER: Usage(settings.next_device, HOST, LASTING, "sounds"),
    Common.LISTENING: Usage(settings.listening, HOST, LASTING, "listening"),
    Common.STOP_LISTENING: Usage(controls.listen, HOST, AN_INTERRUPTION, "listening"),
    Common.START_LISTENING: Usage(controls.listen, HOST, A_MOMENT, "listening"),
    Common.TALK_OVER: Usage(settings.switch, HOST, A_MOMENT, "listening"),
    Common.PATIENCE: Usage(settings.patience, HOST, A_MOMENT, "listening"),
    Common.NEXT_MICROPHONE: Usage(settings.next_device, HOST, LASTING, "listening"),
    Common.KEY_MODE: Usage(settings.key_mode, HOST, A_MOMENT, "keyboard"),
    Common.CHANGE_KEY: Usage(key_map.change_a_key, HOST, A_MOMENT, "keyboard"),
    Common.USUAL_KEYS: Usage(settings.usual_keys, HOST, A_MOMENT, "keyboard"),
    Common.BRAILLE: Usage(settings.braille, HOST, A_MOMENT, "keyboard"),
    Common.BRAILLE_WIDTH: Usage(settings.braille, HOST, A_MOMENT, "keyboard"),
    Common.HINTS: Usage(settings.switch, HOST, A_MOMENT),
    Common.AUTOMATIC: Usage(settings.automatic, HOST, A_MOMENT),
    Common.BY_HAND: Usage(settings.automatic, HOST, A_MOMENT),
    Common.RESET_SETTINGS: Usage(settings.reset, HOST, AN_INTERRUPTION),
    **dict.fromkeys(
        (
            *(Common.REMATCH, Common.PEOPLE, Common.PARTY, Common.BOTS, Common.LEVEL),
            *(Common.RULE, Common.HOUSE_RULES, Common.NAMES, Common.FIRST, Common.WHO_STARTS),
            Common.START,
        ),
        SETS_THE_TABLE,
    ),
}


@cache
def verbs_for(game: str) -> Mapping[Verb, Usage]:
    """With the game's own verbs. Whatever has no row is an answer, which only a question takes."""
    own, questions = (GAMES[game].verbs, GAMES[game].questions) if game else ((), {})
    table = COMMON | {
        verb: Usage(ask_the_game, ANYONE, A_MOMENT, section, under_way)
        for verb, section in questions.items()
    }
    return table | {verb: AN_ANSWER for verb in (*Common, *own) if verb not in table}
