"""ZomBee's events and table, as messages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from voicegame.games.base import End, Event
from voicegame.games.talk import Scene, numbers, remark
from voicegame.games.zombee.dice import ROLLS, Dice
from voicegame.games.zombee.public import (
    Deal,
    Flower,
    Green,
    Honey,
    HoneyFull,
    Named,
    Roll,
    Scored,
    Shuffled,
    View,
)
from voicegame.games.zombee.sounds import DICE, ZOMBEE
from voicegame.sounds import FOUND, VICTORY, Cue
from voicegame.words import Listing, Msg, msg


def narrate(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    return list(_tell_all(scene, events, spoken_to=scene.players.humans))


def recall(scene: Scene[View], since: int) -> list[Msg]:
    return list(_tell_all(scene, scene.log[since:], spoken_to=frozenset()))


def faces(dice: Dice) -> Listing:
    return Listing([msg(f"zombee-face-{face}", count=n) for face, n in Counter(dice).items()])


def _tell_all(
    scene: Scene[View], events: Sequence[Event], spoken_to: frozenset[int]
) -> Iterator[Msg]:
    """`spoken_to` are the seats that hear each of their own steps; others' are summed up."""
    for safe_seat, run in groupby(events, _seat_finding_a_bee):
        if safe_seat is None:
            for event in run:
                yield from _tell(scene, event, spoken_to)
            continue
        flowers = sorted(event.flower for event in run if isinstance(event, Flower))
        message_id = "zombee-flower-bee" if safe_seat in spoken_to else "zombee-other-flower-bee"
        yield scene.players.about(
            safe_seat, message_id, count=len(flowers), flowers=numbers(flowers)
        )


def _seat_finding_a_bee(event: Event) -> int | None:
    return event.seat if isinstance(event, Flower) and event.shows == "bee" else None


def _tell(scene: Scene[View], event: Event, spoken_to: frozenset[int]) -> Iterator[Msg]:
    about = scene.players.about
    match event:
        case Deal():
            kind = "game" if scene.view.green is None else "tournament"
            yield msg(f"zombee-deal-{kind}", count=event.drops, number=event.game_number)
        case Roll() | Scored():
            yield from _rolling(scene, event, event.seat in spoken_to or scene.detail == "full")
        case Honey(won=True):
            yield about(event.seat, "zombee-honey-won", count=event.drops).with_cues(Cue(FOUND))
            yield from remark(scene, event.seat, "glad")
        case Honey():
            yield about(event.seat, "zombee-honey-lost", count=event.drops).to_everyone()
            yield from remark(scene, event.seat, "sad")
        case HoneyFull():
            yield about(event.seat, "zombee-honey-full", count=event.drops)
        case Flower():
            whose = "" if event.seat in spoken_to else "other-"
            told = about(event.seat, f"zombee-{whose}flower-{event.shows}", flower=event.flower)
            yield told.to_everyone().with_cues(Cue(ZOMBEE)) if event.shows == "zombee" else told
        case Named():
            yield _naming(scene, event)
        case Shuffled():
            yield msg("zombee-shuffled")
        case Green():
            yield about(event.seat, "zombee-green", count=event.drops).to_everyone()
        case End():
            message_id = "zombee-win" if scene.view.green is None else "zombee-win-tournament"
            yield about(event.winners[0], message_id).to_everyone().with_cues(Cue(VICTORY))


def _rolling(scene: Scene[View], event: Roll | Scored, step_by_step: bool) -> Iterator[Msg]:
    about, dice = scene.players.about, faces(event.dice)
    if isinstance(event, Roll):
        # A summary comes with the scoring, which a turn still under way has not had yet.
        if step_by_step or event is scene.log[-1]:
            message_id = "zombee-reroll" if event.rerolled else "zombee-roll"
            yield about(
                event.seat,
                message_id,
                dice=dice,
            ).with_cues(Cue(DICE))
        return
    if not step_by_step:
        yield about(event.seat, "zombee-rolled", dice=dice, rolls=event.rolls).with_cues(Cue(DICE))
    elif event.stuck:
        yield msg("zombee-all-stuck")
    elif event.rolls < ROLLS:
        yield about(event.seat, "zombee-stops")
    if not event.owed:
        yield msg("zombee-nothing-owed")
    elif scene.detail == "full":
        owed = [about(seat, "zombee-owes", count=n) for seat, n in Counter(event.owed).items()]
        yield msg("zombee-owed", owed=Listing(owed))


def _naming(scene: Scene[View], named: Named) -> Msg:
    players = scene.players
    if named.only_choice:
        return players.about(named.named, "zombee-passed-on")
    target, target_you = players.names[named.named], players.is_you(named.named)
    return players.about(named.seat, "zombee-names", target=target, target_you=target_you)
