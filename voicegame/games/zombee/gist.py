"""What has happened in ZomBee, in a few cells of a braille line."""

from collections.abc import Sequence

from voicegame.core.messages import Msg, msg
from voicegame.games.base import End, Event
from voicegame.games.talk import Scene, gist_of_scores, gist_of_the_end
from voicegame.games.zombee.overview import dice_cells
from voicegame.games.zombee.public import Flower, Honey, Roll, Scored, View


def of_events(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    """A person's own flowers first, then honey, then the latest dice."""
    about = scene.players.about
    if isinstance(scene.log[-1], End):
        return [gist_of_the_end(scene.players, scene.log[-1].winners)]
    flowers = [
        msg("zombee-gist-flower", flower=event.flower, shows=event.shows)
        for event in events
        if isinstance(event, Flower) and event.seat in scene.players.humans
    ]
    honey = [
        about(event.seat, "zombee-gist-honey", change="+1" if event.won else "-1")
        for event in events
        if isinstance(event, Honey)
    ]
    dice = [
        about(event.seat, "zombee-gist-dice", cells=dice_cells(event.dice, "none"))
        for event in events
        if isinstance(event, Scored)
    ]
    if isinstance(latest := scene.log[-1], Roll) and not (flowers or honey or dice):
        return [msg("zombee-gist-roll", number=latest.number)]  # the prompt has the dice
    return [*flowers, *honey, *dice[-1:]]


def of_score(scene: Scene[View]) -> list[Msg]:
    return gist_of_scores(scene.players, scene.view.drops)
