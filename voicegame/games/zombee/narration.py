"""ZomBee's events and table, as messages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from voicegame.core.messages import Listing, Msg, msg
from voicegame.core.sounds import FOUND, VICTORY, Cue
from voicegame.games.base import End, Event
from voicegame.games.talk import Scene, numbers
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


def narrate(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    return list(_tell_all(scene, events, spoken_to=scene.players.humans))


def summary(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    """Less what the dice have said already, and safe flowers that the ZomBee has covered again."""
    told: list[Msg] = []
    for message in narrate(scene, events):
        follows_safe_flowers = told and told[-1].id == "zombee-other-flower-bee"
        if message.id == "zombee-other-flower-zombee" and follows_safe_flowers:
            told.pop()
        if message.id != "zombee-nothing-owed":
            told.append(message)
    return told


def recall(scene: Scene[View], since: int) -> list[Msg]:
    return list(_tell_all(scene, scene.log[since:], spoken_to=frozenset()))


def faces(dice: Dice) -> Listing:
    return Listing([msg(f"zombee-face-{face}", count=n) for face, n in Counter(dice).items()])


def _tell_all(
    scene: Scene[View], events: Sequence[Event], spoken_to: frozenset[int]
) -> Iterator[Msg]:
    """`spoken_to` are the seats that hear each of their own steps; others' are summed up."""
    for seat, group in groupby(events, _seat_turning_a_flower):
        run = list(group)
        flowers = [event for event in run if isinstance(event, Flower)]
        # Nobody has been named before a single flower that the game has turned for them.
        was_chosen = run[0] is scene.log[scene.last_human_move]
        if seat in spoken_to and (was_chosen or len(flowers) > 1):
            form = "suspense" if len(flowers) > 1 and scene.detail != "brief" else ""
            yield from (
                _flower(scene, f, f"zombee-flower-{f.shows}").as_form(form) for f in flowers
            )
            continue
        safe = sorted(flower.flower for flower in flowers if flower.shows == "bee")
        if seat is not None and safe:
            yield scene.players.about(
                seat, "zombee-other-flower-bee", count=len(safe), flowers=numbers(safe)
            )
        for event in run[len(safe) :]:  # a question mark or the ZomBee ends a run of flowers
            yield from _tell(scene, event, spoken_to)


def _seat_turning_a_flower(event: Event) -> int | None:
    return event.seat if isinstance(event, Flower) else None


def _flower(scene: Scene[View], turned: Flower, message_id: str) -> Msg:
    listed = numbers([turned.flower])
    told = scene.players.about(
        turned.seat, message_id, flower=turned.flower, flowers=listed, count=1
    )
    return told.with_cues(Cue(ZOMBEE)) if turned.shows == "zombee" else told


def _tell(scene: Scene[View], event: Event, spoken_to: frozenset[int]) -> Iterator[Msg]:
    about = scene.players.about
    match event:
        case Deal():
            kind = "game" if scene.view.green is None else "tournament"
            yield msg(f"zombee-deal-{kind}", count=event.drops, number=event.game_number)
        case Roll() | Scored():
            is_followed = event.seat in spoken_to | scene.players.followed
            yield from _rolling(scene, event, is_followed or scene.detail == "full")
        case Honey(won=True):
            yield about(event.seat, "zombee-honey-won", count=event.drops).with_cues(Cue(FOUND))
        case Honey():
            yield about(event.seat, "zombee-honey-lost", count=event.drops)
        case HoneyFull():
            yield about(event.seat, "zombee-honey-full", count=event.drops)
        case Flower():
            yield _flower(scene, event, f"zombee-other-flower-{event.shows}")
        case Named():
            yield _naming(scene, event)
        case Shuffled():
            yield msg("zombee-shuffled")
        case Green():
            yield about(event.seat, "zombee-green", count=event.drops)
        case End():
            message_id = "zombee-win" if scene.view.green is None else "zombee-win-tournament"
            yield about(event.winners[0], message_id).with_cues(Cue(VICTORY))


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
