"""The game as a screen or a page shows it, and what may be told of it again."""

from dataclasses import replace

from voicegame.core.messages import Msg
from voicegame.dialogue.model.exchange import scene_from
from voicegame.dialogue.model.stages import Playing
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.script import Viewpoint
from voicegame.dialogue.output.table_words import changed_rules
from voicegame.games.base import End
from voicegame.games.board import Board, Step, Travel, from_picture
from voicegame.games.talk import Row
from voicegame.table.table import Table

MOST_CHOICES_FORESEEN = 14


def picture(state: State) -> list[Row]:
    game = state.playing
    return game.game.talk.picture(game.scene) if game and not state.practice else []


def board(state: State) -> Board | None:
    return _board_of(state.playing) if state.playing and not state.practice else None


def steps_since(shown: Playing | None, state: State) -> list[Step]:
    """From the game as the pages last had it. A resumed game is not played through again."""
    if (game := state.playing) is None or state.practice:
        return []
    steps_of, scene = game.game.steps, game.scene
    if shown is None or shown.save_id != game.save_id:
        return [] if game.last_moves else steps_of(scene, 0)
    if shown.take_backs == game.take_backs:
        return steps_of(scene, len(shown.scene.log))
    back_to = game.before or game  # the first, if another move has been made in its place
    since = len(back_to.scene.log)
    undone = (travel for step in steps_of(shown.scene, since) for travel in step.travels)
    returns = [Travel(drawing, end, start) for drawing, start, end in undone]
    return [Step(_board_of(back_to), 2, travels=returns, banner="undo"), *steps_of(scene, since)]


def _board_of(game: Playing) -> Board:
    own, last = game.game.board(game.scene), game.scene.log[-1]
    own = own or from_picture(game.game.talk.picture(game.scene))
    own = replace(own, active=game.decision.seat if game.decision else None)
    return own.won_by(last.winners if isinstance(last, End) else ())


def missed_by(game: Playing, viewpoint: Viewpoint, since: int | None) -> list[Msg]:
    """What may be told again of the log from there on.

    For a page that has seen nothing yet, that is since its seat's last move, and how things stand.
    """
    talk, scene, seat = game.game.talk, scene_from(viewpoint, game.scene), viewpoint.seat
    if since is not None:
        return talk.recall(scene, since)
    told = talk.recall(
        scene, scene.last_human_move if seat is None else game.last_moves.get(seat, 0)
    )
    standing = talk.catch_up(scene) if game.last_moves and game.decision else []
    told = [*changed_rules(game.setup), *told]
    return told + [message for message in standing if message not in told]


def foresee(world: World) -> list[Msg]:
    """How the reply to each likely answer would begin. Each is tried on a copy of the table."""
    game = world.state.playing
    if game is None or game.scene.decision is None or world.state.practice:
        return []
    snapshot, scene, first_lines = world.game.table.snapshot(), game.scene, []
    for choice in game.scene.decision.options[:MOST_CHOICES_FORESEEN]:
        copy = Table.restore(snapshot)
        events = copy.play(choice)
        after = replace(
            scene, view=copy.view, log=copy.log, decision=None, last_human_move=len(scene.log)
        )
        first_lines += game.game.talk.narrate(after, events)[:1]
    return first_lines
