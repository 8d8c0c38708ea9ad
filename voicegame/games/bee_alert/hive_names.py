"""What a hive is called, and which hive a player means: by number, or by where it stands."""

from collections.abc import Sequence

from voicegame.core.commands import Command
from voicegame.core.messages import Listing, Msg, msg
from voicegame.games.base import Decision
from voicegame.games.bee_alert.public import COLOURS, HIVES, HiveMove, Lift, Place, View
from voicegame.games.bee_alert.verbs import MIDDLE, MINE, HiveCommand
from voicegame.games.talk import Refusal, Scene, numbers, yes_no


def hive_name(
    scene: Scene[View], hive: int, place: Place | None = None, to: int | None = None
) -> Msg:
    """`place` is where it stood at the time; `to` is the seat that is being spoken to."""
    if not scene.view.moving:
        return msg("hive-numbered", n=hive)
    place = place or scene.view.place(hive)
    if place.owner is None:
        return msg("hive-in-middle", n=place.position)
    you = yes_no(place.owner in (to, scene.players.you))
    return scene.players.about(place.owner, "hive-in-row", n=place.position, you=you)


def hive_choices(scene: Scene[View], decision: Decision) -> Listing:
    view = scene.view
    hives = sorted(decision.numbers, key=lambda hive: typed_number(view, hive, decision.seat))
    names = [hive_name(scene, hive, to=decision.seat) for hive in hives]
    if not view.moving or (decision.kind == "take" and view.hives_of(None)):
        names[1:] = (msg("number", n=typed_number(view, hive, decision.seat)) for hive in hives[1:])
    return Listing(names, "or")


def middle_numbers(view: View) -> Listing:
    return numbers([typed_number(view, hive, None) for hive in view.hives_of(None)])


def typed_number(view: View, hive: int, returning: int | None) -> int:
    """The shortest way to name it: 21 is player two's first hive."""
    place = view.place(hive)
    if not view.moving:
        return hive
    if place.owner is None or (view.card == "bear" and place.owner == returning):
        return place.position
    return 10 * (place.owner + 1) + place.position


def hive_meant(scene: Scene[View], command: Command, seat: int) -> int:
    view, position = scene.view, command.number or 0
    if not view.moving:
        if position not in HIVES:
            raise Refusal(msg("bee-no-such-hive", n=position))
        return position
    row = command.row if isinstance(command, HiveCommand) else ""
    if not row and position > 10:
        row, position = str(position // 10), position % 10
    usual_row = MINE if view.card == "bear" else MIDDLE
    owner = _owner(view, row or usual_row, seat)
    if Place(owner, position) in view.places:
        return view.places.index(Place(owner, position)) + 1
    if owner is not None:
        raise Refusal(scene.players.about(owner, "bee-score", count=len(view.hives_of(owner))))
    middle = msg("bee-middle", count=len(view.hives_of(None)), hives=middle_numbers(view))
    raise Refusal(msg("bee-empty-place", n=position), middle)


def described(scene: Scene[View], decision: Decision, relation: str, seat: int | None) -> list[int]:
    """By whose it is, or by who last lifted or moved it. A colour would give a bee away."""
    if relation in COLOURS:
        raise Refusal(msg("bee-not-by-colour"))
    hives: Sequence[int] = ()
    if relation == "owner":
        hives = scene.view.hives_of(decision.seat if seat is None else seat)
    elif relation in ("lifted", "moved"):
        kind = Lift if relation == "lifted" else HiveMove
        events = (e for e in scene.log if isinstance(e, Lift | HiveMove) and isinstance(e, kind))
        hives = [event.hive for event in events if seat in (None, event.seat)][-1:]
    return [typed_number(scene.view, hive, decision.seat) for hive in hives]


def _owner(view: View, row: str, seat: int) -> int | None:
    if row in (MINE, MIDDLE):
        return seat if row == MINE else None
    if not 1 <= int(row) <= view.seats:
        raise Refusal(msg("no-such-player", number=int(row)))
    return int(row) - 1
