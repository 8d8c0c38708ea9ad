"""Ways into a game that ask nothing: a rematch, the last table again, the ladder and a save."""

from functools import partial

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Problem, msg
from voicegame.dialogue.model.actions import Action, Question, Run, Situation
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Playing, Seated
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import game_name
from voicegame.dialogue.play import moves
from voicegame.dialogue.play.narrating import narrate
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal, Shortcut
from voicegame.table.seats import Setup


def begin(state: State, setup: Setup, *, was_read_back: bool = False) -> Run:
    """With the offer of a practice first, in a game that is new."""
    game, offered = GAMES[setup.game], state.settings.tutorials_offered
    setup = state.family.as_known(replace(setup, rules=game.complete_rules(setup.rules)))
    has_been_played = any(game.id in profile.records for profile in state.family.players.values())
    if not game.tutorial or game.id in offered or (has_been_played and not was_read_back):
        return partial(moves.start, setup=setup, says_who_plays=not was_read_back)

    def offer_a_practice(exchange: Exchange) -> None:
        exchange.world.go_to(Seated(setup, was_read_back=was_read_back))
        exchange.world.change_settings(tutorials_offered=(*offered, game.id))

    return offer_a_practice


def rematch_question(playing: Playing) -> Question:
    own, others = playing.game, [game for game in GAMES if game != playing.game.id]

    def answer(situation: Situation, command: Command) -> Action | None:
        match command.verb:
            case Common.YES | Common.REMATCH | Common.GAME:
                return play_again(situation.state, command.option or own.id)
            case Common.OTHER_GAME:
                return play_again(situation.state, other_game(own.id))
            case Common.NO if not situation.sender.is_the_host:
                raise Refusal(msg("only-the-host"))
            case Common.NO:
                return Action(leave, msg("check-quit"))
            case Common.ADVICE:
                raise Refusal(msg("game-is-over"))
            case Common.SKIP:  # it came just too late, and the ending may have been cut off
                return Action(partial(narrate, events=playing.scene.log[-1:]))
        return None

    return Question(
        msg("ask-rematch"),
        (Common.YES, Common.NO, Common.REMATCH, Common.GAME, Common.OTHER_GAME),
        answer,
        lambda situation: [play_again(situation.state, own.id)],
        topics=("after", own.id, *own.talk.topics(playing.scene.view)),
        shortcuts=[
            *(
                Shortcut(game_name(game), Command(Common.GAME, option=game), game)
                for game in others
            ),
            Shortcut(msg("button-new-game"), Command(Common.NEW_GAME)),
        ],
    )


def other_game(game_id: str) -> str:
    return next((game for game in GAMES if game != game_id), game_id)


def play_again(state: State, game_id: str) -> Action:
    """The same seats. House rules stay only with their own game."""
    setup = replace(state.setup, day="", is_a_first_try=False)
    if game_id == setup.game:
        return Action(partial(moves.start, setup=setup), msg("check-rematch"), Common.REMATCH)
    if game_id not in GAMES:
        raise Refusal
    GAMES[game_id].check_seat_count(len(state.setup.seats))
    start = begin(state, replace(setup, game=game_id, rules={}))
    return Action(start, msg("check-game", game=game_name(game_id)), game_id)


def last_table(state: State) -> Setup | None:
    """None too if the file was edited into a table that cannot be played."""
    setup = state.family.last_table
    if setup is None or setup.game not in GAMES or setup.first not in range(len(setup.seats)):
        return None
    try:
        GAMES[setup.game].check_seat_count(len(setup.seats))
        rules = GAMES[setup.game].complete_rules(setup.rules)
    except Problem:
        return None
    # A profile may have changed since.
    seats = tuple(replace(seat, little=False) if seat.name else seat for seat in setup.seats)
    return replace(setup, seats=seats, rules=rules)


def same_again(state: State, wanted: Setup) -> Action:
    """With the game and the rules that are wanted, where there are any."""
    if (last := last_table(state)) is None:
        raise Refusal(msg("no-last-table"))
    game = GAMES.get(wanted.game, GAMES[last.game])
    game.check_seat_count(len(last.seats))
    own = {name: value for name, value in wanted.rules.items() if name in game.complete_rules({})}
    rules = game.complete_rules((last.rules if game.id == last.game else {}) | own)
    setup = replace(last, game=game.id, rules=rules)
    at_once = partial(moves.start, setup=setup, says_who_plays=True)
    start = at_once if game.id == last.game else begin(state, setup)
    return Action(start, msg("check-same-again"), Common.REMATCH)


def open_save(exchange: Exchange, save_id: str) -> None:
    """Raises a Problem."""
    world, saved = exchange.world, exchange.world.store.take(save_id)
    world.change(language=world.state.locales[saved.language].tag)
    moves.resume(exchange, saved)


def leave(exchange: Exchange) -> None:
    store = exchange.world.store
    if exchange.state.is_under_way:
        is_saved = store.save_now(moves.saved_game(exchange.world))
        exchange.tell_everyone(msg("saved-for-later" if is_saved else "not-saved"))
    if not store.flush():
        exchange.tell(msg("profiles-not-stored"))
    exchange.tell_everyone(msg("goodbye"))
    exchange.reply.leave = True
