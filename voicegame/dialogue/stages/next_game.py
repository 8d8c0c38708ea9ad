"""Ways into a game that ask nothing: a rematch, the last table again, and the ladder."""

from msgspec.structs import replace

from voicegame.core.commands import Common
from voicegame.core.messages import Problem, msg
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Progress, Stage
from voicegame.dialogue.stages.beginning import StartAtOnce, StartGame
from voicegame.dialogue.stages.tutorial import OfferTutorial
from voicegame.dialogue.table_words import game_name
from voicegame.games.catalogue import GAMES
from voicegame.games.game import AnyGame
from voicegame.games.talk import Refusal, yes_no
from voicegame.profile.ladder import next_opponents
from voicegame.table.seats import Seat, Setup


def play_again(context: Context, setup: Setup, game: AnyGame) -> Action:
    """The same seats. House rules stay only with their own game."""
    if game.id == setup.game:
        return leading_to(GoTo(StartGame(context, setup)), msg("check-rematch"), Common.REMATCH)
    game.check_seat_count(len(setup.seats))
    setup = replace(setup, game=game.id, rules=game.complete_rules({}))
    return leading_to(begin(context, setup), msg("check-game", game=game_name(game.id)), game.id)


def last_table(context: Context) -> Setup | None:
    """None too if the file was edited into a table that cannot be played."""
    setup = context.store.family().last_table
    if setup is None or setup.game not in GAMES or setup.first not in range(len(setup.seats)):
        return None
    try:
        GAMES[setup.game].check_seat_count(len(setup.seats))
        rules = GAMES[setup.game].complete_rules(setup.rules)
    except Problem:
        return None
    # A profile may have changed since.
    seats = tuple(replace(s, little=False) if s.name else s for s in setup.seats)
    return replace(setup, seats=seats, rules=rules)


def same_again(context: Context, draft: Setup) -> Action:
    """With the game and the rules of `draft`, where it has any."""
    if (last := last_table(context)) is None:
        raise Refusal(msg("no-last-table"))
    game = GAMES.get(draft.game, GAMES[last.game])
    game.check_seat_count(len(last.seats))
    own = {name: value for name, value in draft.rules.items() if name in game.complete_rules({})}
    rules = game.complete_rules((last.rules if game.id == last.game else {}) | own)
    setup = replace(last, game=game.id, rules=rules)
    start = GoTo(StartAtOnce(context, setup)) if game.id == last.game else begin(context, setup)
    return leading_to(start, msg("check-same-again"), Common.REMATCH)


def climb_the_ladder(stage: Stage) -> Action:
    """For the one person at this table, or at the last one."""
    context, last = stage.context, last_table(stage.context)
    table = stage.setup() if stage.setup().seats or not last else last
    if not (game_id := stage.setup().game or table.game):
        raise Refusal(msg("ladder-needs-a-game"))
    people = [seat for seat in table.seats if not seat.bot]
    if len(people) > 1 and stage.setup().seats:
        raise Refusal(msg("ladder-is-for-one"))
    person, game = people[0] if len(people) == 1 else Seat(), GAMES[game_id]
    climbed = context.store.family().profile_of(person).rungs.get(game_id, 0)
    bots = next_opponents(climbed, context.locales.english.manifest.bots)
    bots = tuple(replace(b, name="") if b.name.lower() == person.name.lower() else b for b in bots)
    game.check_seat_count(1 + len(bots))
    playing = stage.progress() is Progress.UNDER_WAY
    start = begin(context, Setup(game_id, (person, *bots), game.complete_rules({})))
    return Action(
        lambda _: start,
        msg("check-new-game", playing=yes_no(playing)),
        Common.LADDER,
        caution=Caution.ALWAYS if playing else Caution.IF_DOUBTFUL,
    )


def begin(context: Context, setup: Setup) -> GoTo:
    """With no last look, but with the offer of a practice in a game that is new."""
    game = GAMES[setup.game]
    setup = context.as_known(replace(setup, rules=game.complete_rules(setup.rules)))
    has_been_played = any(game.id in p.records for p in context.store.family().players.values())
    is_new = game.tutorial and not (
        has_been_played or game.id in context.settings.tutorials_offered
    )
    return GoTo(OfferTutorial(context, setup) if is_new else StartAtOnce(context, setup))
