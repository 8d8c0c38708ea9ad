"""How people play without working it out."""

from voicegame.games.zombee.dice import DROPS_FOR_HONEY, Dice, rollable_part


def sensible_reroll(dice: Dice, *, room_for_honey: bool) -> Dice:
    """Keep the bees, free what ZomBees can be freed, and go for honey when it is one die away."""
    drops = dice.count("drop")
    wants_honey = room_for_honey and drops >= DROPS_FOR_HONEY - 1
    spare = ("drop",) * (max(0, drops - DROPS_FOR_HONEY) if wants_honey else drops)
    return rollable_part(tuple(face for face in dice if face in ("zombee", "sleep")) + spare)
