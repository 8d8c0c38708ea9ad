"""The game as a screen or a page shows it, and what may be told of it again."""

from dataclasses import replace

from voicegame.core.messages import Msg
from voicegame.dialogue.model.exchange import scene_from
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.script import Viewpoint
from voicegame.games.base import End
from voicegame.games.board import Board, from_picture
from voicegame.games.talk import Row
from voicegame.table.table import Table

MOST_CHOICES_FORESEEN = 14


def picture(state: State) -> list[Row]:
    game = state.playing
    return game.game.talk.picture(game.scene) if game and not state.practice else []


def board(state: State, since: int | None = None) -> Board | None:
    """With what has been lifted from this place in the log on."""
    if (game := state.playing) is None or state.practice:
        return None
    log = game.scene.log
    own = game.game.board(game.scene, len(log) if since is None else since)
    return (own or from_picture(picture(state))).won_by(
        log[-1].winners if isinstance(log[-1], End) else ()
    )


def missed_by(state: State, viewpoint: Viewpoint, since: int | None) -> list[Msg]:
    """What may be told again of the log from there on, or else from the seat's last move."""
    if (game := state.playing) is None:
        return []
    if since is None:
        seat = viewpoint.seat
        since = game.scene.last_human_move if seat is None else game.last_moves.get(seat, 0)
    return game.game.talk.recall(scene_from(viewpoint, game.scene), since)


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
