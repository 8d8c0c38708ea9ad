"""How a table and its rules are spoken of."""

from voicegame.core.messages import Msg, Value, msg
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Players
from voicegame.table.seats import Setup


def players_of(setup: Setup) -> Players:
    names: list[Value] = [
        seat.name or msg("seat-unnamed", number=number)
        for number, seat in enumerate(setup.seats, 1)
    ]
    humans = setup.humans
    alone = len(humans) == 1 and not setup.seats[humans[0]].name
    little = frozenset(index for index in humans if setup.seats[index].little)
    return Players(tuple(names), frozenset(humans), humans[0] if alone else None, little)


def person_at(setup: Setup, seat: int) -> Value:
    """And not the bot that may be keeping their seat."""
    person = setup.seats[seat].kept_for or setup.seats[seat]
    return person.name or msg("seat-unnamed", number=seat + 1)


def game_name(game: str) -> Msg:
    return msg(f"{game}-name")


def table_summary(message_id: str, setup: Setup) -> Msg:
    players = players_of(setup).listing(range(len(setup.seats)))
    return msg(message_id, game=game_name(setup.game), players=players)


def who_is_little(setup: Setup) -> list[Msg]:
    players = players_of(setup)
    return [players.about(seat, "little-on") for seat in sorted(players.little)]


def house_rule(name: str, value: str) -> Msg:
    if "," not in value:
        return msg(f"rule-{name}", value=value)
    parts = {f"n{index}": int(part) for index, part in enumerate(value.split(","), 1)}
    return msg(f"rule-{name}", **parts)


def changed_rules(setup: Setup) -> list[Msg]:
    return [
        house_rule(rule.name, setup.rules[rule.name])
        for rule in GAMES[setup.game].house_rules
        if setup.rules.get(rule.name, rule.default) != rule.default
    ]


def rules_of(setup: Setup) -> list[Msg]:
    if not setup.game:
        return [msg("rules-choose-a-game")]
    sections = [msg(f"{setup.game}-rules-{name}") for name in GAMES[setup.game].rule_sections]
    return sections + changed_rules(setup)
