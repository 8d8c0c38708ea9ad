"""Bee Alert's table as it stands: in sentences, on one braille line, and as a picture."""

from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.games.bee_alert.hive_names import hive_name, middle_numbers
from voicegame.games.bee_alert.narration import colour_under
from voicegame.games.bee_alert.public import HIVES, View, last_sightings
from voicegame.games.talk import Cell, Row, Scene, leading, numbers

CELL_COLOURS = {
    "red": "#ff8787",
    "orange": "#ffaf00",
    "yellow": "#ffff00",
    "green": "#5fd75f",
    "blue": "#87afff",
    "purple": "#d787ff",
    "hive": "#ffd787",
    "bear": "#d7af87",
}


def score(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    return [
        scene.players.about(seat, "bee-score", count=len(view.hives_of(seat)))
        for seat in range(view.seats)
    ]


def leader(scene: Scene[View]) -> Msg:
    held = [len(scene.view.hives_of(seat)) for seat in range(scene.view.seats)]
    return leading(scene.players, held, msg("bee-hives-held", count=max(held)))


def card(scene: Scene[View]) -> Msg:
    face = scene.view.card
    if face is None:
        return msg("bee-no-card-yet")
    if face in ("hive", "bear"):
        return msg(f"bee-card-means-{'take' if face == 'hive' else 'return'}")
    return msg("bee-looking-for", colour=face)


def owner(scene: Scene[View], hive: int) -> Msg:
    seat, name = scene.view.place(hive).owner, hive_name(scene, hive)
    if seat is None:
        return msg("bee-nobody-holds", hive=name)
    return scene.players.about(seat, "bee-holds", hive=name)


def colours(scene: Scene[View]) -> list[Msg]:
    """Moving hives go by place: their old order would give away what the players must track."""
    view = scene.view
    by_place = [hive for holder in _owners(view) for hive in view.hives_of(holder)]
    return [colour_under(scene, hive) for hive in (by_place if view.moving else HIVES)]


def table(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    if view.card is None:
        return colours(scene)
    rows = [
        scene.players.about(seat, "bee-row", count=len(hives), hives=numbers(hives))
        for seat in range(view.seats)
        if (hives := view.hives_of(seat))
    ]
    middle = msg("bee-middle", count=len(view.hives_of(None)), hives=middle_numbers(view))
    return [*(score(scene) if view.moving else rows), middle]


def one_line(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    if view.card is None:
        return []
    seats = range(view.seats)
    short_names: list[Value] = [msg("seat-cell", number=seat + 1) for seat in seats]
    forms = []
    for names, gap in ((scene.players.names, " "), (scene.players.names, ""), (short_names, "")):
        parts = [
            msg(
                "line-part",
                label=msg("line-middle") if holder is None else names[holder],
                value=gap.join(_labels(view, holder)),
            )
            for holder in _owners(view)
            if view.hives_of(holder)
        ]
        forms.append(msg("line", parts=Listing(parts, "comma" if gap else "space")))
    rows = ("".join(_labels(view, holder)) or "-" for holder in _owners(view))
    return [*forms, msg("line", parts="/".join(rows))]


def picture(scene: Scene[View]) -> list[Row]:
    view = scene.view
    if view.card is None:
        bees = last_sightings(scene.log).items()
        cells = [
            Cell(msg("picture-bee", n=hive, colour=bee), CELL_COLOURS[bee])
            for hive, (bee, _) in bees
        ]
        return [Row(msg("picture-middle"), cells)]
    card = msg("picture-card-face", colour=view.card)
    left = msg("picture-cards-left", count=view.cards_left)
    rows = (
        [Row(msg("picture-card"), [Cell(card, CELL_COLOURS[view.card]), Cell(left)])]
        if scene.decision
        else []
    )
    for holder in _owners(view):
        label = msg("picture-middle") if holder is None else scene.players.names[holder]
        rows.append(
            Row(label, [Cell(number, CELL_COLOURS["hive"]) for number in _labels(view, holder)])
        )
    return rows


def _owners(view: View) -> list[int | None]:
    return [None, *range(view.seats)]


def _labels(view: View, holder: int | None) -> list[str]:
    hives = view.hives_of(holder)
    return [str(view.place(hive).position if view.moving else hive) for hive in hives]
