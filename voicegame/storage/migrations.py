"""From each format of a stored file to the next. These never change once they are released."""

from hashlib import sha256
from typing import Any

import msgspec

Content = dict[str, Any]


def statistics_1_to_2(content: Content) -> Content:
    """Format 1 had only each player's counts, side by side."""
    players = _objects(content.get("players", {}))
    for player in players.values():
        counts = ("games", "wins", "streak", "best_streak")
        player["total"] = {key: player.pop(key, 0) for key in counts}
        player["tallies"] = {key: player.pop(key, 0) for key in ("bees_found", "bees_sought")}
    return content | {"players": players}


def statistics_2_to_3(content: Content) -> Content:
    """Format 2 knew people by name alone."""
    players = _objects(content.get("players", {}))
    by_id = {_first_id(player.get("name", "")) or key: player for key, player in players.items()}
    table = content.get("last_table")
    return content | {"players": by_id, "last_table": table and _with_ids(table)}


def save_1_to_2(save: Content) -> Content:
    """Format 1 knew people by name alone, and could take back only what had shown nothing."""
    table = dict(save["game"]["table"])
    if undo := table.pop("undo"):
        seat = int(max(table["last_moves"], key=table["last_moves"].get))
        chance = {key: table[key] for key in ("drawn", "bots_drawn")}
        undo = undo | chance | {"seat": seat, "choice": -1, "was_spoken": False, "must_mix": False}
    table |= {"setup": _with_ids(table["setup"]), "last_move": undo}
    table |= {"handovers": [], "taken_back": [], "must_mix": False, "had_a_second_try": False}
    return save | {"game": save["game"] | {"table": table}}


def guests_1_to_2(content: Content) -> Content:
    games = msgspec.convert(content["games"], dict[str, list[Content]])
    for guest in (guest for guests in games.values() for guest in guests):
        if claim := guest.get("claim"):
            guest["claim"] = {"person": _first_id(claim["name"]), "seat": claim["seat"]}
    return {"games": games}


def _first_id(name: object) -> str:
    """It follows from the name, so that files which are migrated at different times agree."""
    key = msgspec.convert(name, str).lower()
    return sha256(key.encode()).hexdigest()[:32] if key else ""


def _with_ids(setup: Content) -> Content:
    def with_id(seat: Content) -> Content:
        if kept_for := seat.get("kept_for"):
            return seat | {"kept_for": with_id(msgspec.convert(kept_for, Content))}
        return seat if seat.get("bot") else seat | {"person": _first_id(seat.get("name", ""))}

    return setup | {"seats": [with_id(s) for s in msgspec.convert(setup["seats"], list[Content])]}


def _objects(found: object) -> dict[str, Content]:
    return msgspec.convert(found, dict[str, Content])
