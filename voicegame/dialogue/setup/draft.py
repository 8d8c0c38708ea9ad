"""What each command does to a draft table, whichever question is open."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common, Cost, Naming, Party, Presence
from voicegame.core.messages import Listing, Msg, UsageProblem, msg
from voicegame.dialogue.model.actions import Action, Situation, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft, FirstLaunch, Part, ResumeOffer, Seated
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import game_name, players_of
from voicegame.dialogue.setup.next_game import begin, last_table, same_again
from voicegame.dialogue.setup.party import amended, as_further_people, seats_for
from voicegame.games.catalogue import GAMES, SEATS_IN_ANY_GAME
from voicegame.games.talk import Refusal
from voicegame.language.names import who_is_meant
from voicegame.profile.family import Family
from voicegame.table.seats import Seat, Setup, check_names, clean_name, name_bots, with_seat


def draft_for(setup: Setup) -> Draft:
    """From as much as the command line has set."""
    if not setup.seats:
        return Draft(setup)
    is_alone = len(setup.humans) < 2
    return Draft(setup, frozenset({Part.PEOPLE, Part.BOTS, *[Part.FIRST] * is_alone}))


def lacking(draft: Draft, family: Family) -> Part:
    setup = draft.setup
    lacks = {
        Part.GAME: not setup.game,
        Part.PEOPLE: Part.PEOPLE not in draft.settled,
        Part.MORE_PEOPLE: draft.has_an_unnamed_group,
        Part.SAME_PERSON: seat_in_doubt(setup, family) is not None,
        Part.HELP: bool(draft.seats_to_offer_help),
        Part.NAMES: bool(draft.seats_to_name),
        Part.BOTS: Part.BOTS not in draft.settled and bots_allowed(setup) != range(1),
        Part.RULES: bool(draft.rules_to_ask),
        Part.FIRST: Part.FIRST not in draft.settled,
    }
    return next((part for part, is_lacking in lacks.items() if is_lacking), Part.START)


def seat_in_doubt(setup: Setup, family: Family) -> tuple[int, str] | None:
    """A seat whose name is nearly that of somebody known, and that person's id."""
    for index, seat in enumerate(setup.seats):
        found, is_sure = family.find(seat.name)
        others = [p for p in found if all(family.players[p].name != s.name for s in setup.seats)]
        if others and not (is_sure or seat.person or seat.bot):
            return index, others[0]
    return None


def people_allowed(setup: Setup) -> range:
    return range(1, _seats_allowed(setup).stop)


def bots_allowed(setup: Setup) -> range:
    seats, people = _seats_allowed(setup), len(setup.humans)
    return range(max(0, seats[0] - people) if people else 0, seats.stop - max(people, 1))


def plan(situation: Situation, command: Command) -> Action:
    """The handler of all the verbs that set a table."""
    state, stage = situation.state, situation.state.stage
    is_a_shortcut = command.verb in (Common.GAME, Common.REMATCH, Common.PARTY)
    if isinstance(stage, FirstLaunch | ResumeOffer) and is_a_shortcut:
        stage = replace(draft_for(stage.setup), offers_last_table=not stage.setup.seats)
    elif isinstance(stage, Seated) and command.verb in (
        Common.GAME,
        Common.PARTY,
        Common.FIRST_NAME,
    ):
        stage = Draft(stage.setup, frozenset({Part.PEOPLE, Part.BOTS, Part.FIRST}))
    if not isinstance(stage, Draft) or state.practice or situation.side_trip:
        raise Refusal
    if isinstance(command, Party):
        command = _with_own_seat(command, stage, situation.sender.seat)
    return change(state, stage, command)


def _with_own_seat(party: Party, draft: Draft, seat: int | None) -> Party:
    """For "I", and for a name that is asked for: the phone's seat, or else the one being named."""
    own = next(iter(draft.seats_to_name), None) if seat is None else seat
    if own is None:
        return party
    is_named = bool(draft.seats_to_name) and len(party.people) == 1
    people = (
        p._replace(seat=own + 1)
        if p.is_me or (is_named and not p.seat and p.presence is Presence.HERE)
        else p
        for p in party.people
    )
    return replace(party, people=tuple(people))


def change(state: State, draft: Draft, command: Command) -> Action:
    match command:
        case Command(Common.GAME, option=game) if game in GAMES:
            return _choose_game(state, draft, game)
        case Command(Common.REMATCH, option=game) if Part.PEOPLE not in draft.settled:
            return same_again(state, with_fields(draft.setup, game=game or draft.setup.game))
        case Party():
            return _take_party(state, draft, command)
        case Command(Common.FIRST) if Part.PEOPLE in draft.settled:
            return _choose_first(state, draft, command)
        case Command(Common.PEOPLE, number=count):
            return _count_people(state, draft, 1 if count is None else count)
        case Command(Common.FIRST_NAME, number=number, option=name):
            return _name_a_seat(state, draft, number, clean_name(name))
        case Command(Common.BOTS, number=int(count), option=level):
            return _seat_bots(state, draft, count, level or draft.level)
        case Command(Common.LEVEL, option=level):
            seats = tuple(with_fields(s, bot=level) if s.bot else s for s in draft.setup.seats)
            return leading_to(
                state, draft, level=level, setup=with_fields(draft.setup, seats=seats)
            )
        case Command(Common.RULE, option=setting):
            return _set_rule(state, draft, setting)
    if Part.PEOPLE not in draft.settled or not draft.setup.game:
        raise Refusal
    return _change_a_seated_table(state, draft, command)


def _change_a_seated_table(state: State, draft: Draft, command: Command) -> Action:
    setup = draft.setup
    match command.verb:
        case Common.WHO_STARTS:
            settled = draft.settled - {Part.FIRST}
            return leading_to(state, draft, msg("check-who-starts"), settled=settled)
        case Common.NAMES:
            people = tuple(setup.humans)
            return leading_to(state, draft, msg("check-names"), seats_to_name=people)
        case Common.HOUSE_RULES:
            names = tuple(
                rule.name for rule in GAMES[setup.game].house_rules if len(rule.values) > 1
            )
            if not names:
                return telling(msg("no-house-rules"))
            return leading_to(state, draft, msg("check-house-rules"), rules_to_ask=names)
        case Common.START:
            missing = max(0, _seats_allowed(setup)[0] - len(setup.seats))
            setup = with_fields(setup, seats=(*setup.seats, *[Seat(bot=draft.level)] * missing))
            was_read_back = lacking(draft, state.family) is Part.START
            action = Action(
                begin(state, setup, was_read_back=was_read_back), msg("check-start"), Common.START
            )
            if draft.has_an_unnamed_group:
                return replace(action, check=msg("check-without-others"), must_ask=True)
            return action
    raise Refusal


def leading_to(
    state: State, draft: Draft, check: Msg | None = None, told: Sequence[Msg] = (), **changes: Any
) -> Action:
    """To the draft with these changes, in which every bot has a name and every person an id."""
    changed = replace(draft, previous=draft, offers_last_table=False, is_read_back=True)
    changed = replace(changed, **changes)
    setup = name_bots(changed.setup, state.locales.english.manifest.bots)
    if seat_in_doubt(setup, state.family) is None:
        setup = state.family.as_known(setup)

    def run(exchange: Exchange) -> None:
        exchange.world.go_to(replace(changed, setup=setup))
        exchange.tell_everyone(*told)

    identity: Hashable = repr(check) if check else None
    return Action(run, check, identity)


def step_back(state: State, draft: Draft, earlier: Draft) -> Action:
    """If that seats other people, they are read back, unless the summary is about to do it."""
    names_then = _people_in(earlier.setup.seats)
    has_other_people = any(names_then) and names_then != _people_in(draft.setup.seats)

    def run(exchange: Exchange) -> None:
        exchange.world.go_to(earlier)
        if has_other_people and lacking(earlier, state.family) is not Part.START:
            names = _listing(earlier.setup, and_others=earlier.has_an_unnamed_group)
            exchange.tell_everyone(msg("party-is", names=names))

    return Action(run)


def _choose_first(state: State, draft: Draft, command: Command) -> Action:
    setup, name = draft.setup, command.name if isinstance(command, Naming) else ""
    named = who_is_meant(name, [seat.name for seat in setup.seats]).places
    seat = named[0] if named else _seat_meant(setup, command.number)
    check, settled = players_of(setup).about(seat, "check-first"), draft.settled | {Part.FIRST}
    return leading_to(state, draft, check, setup=with_fields(setup, first=seat), settled=settled)


def _choose_game(state: State, draft: Draft, game_id: str) -> Action:
    game, name, chosen = GAMES[game_id], game_name(game_id), draft.setup.rules
    is_seated = {Part.PEOPLE, Part.BOTS} <= draft.settled
    if is_seated:
        game.check_seat_count(len(draft.setup.seats))
    rules = {rule.name: chosen[rule.name] for rule in game.house_rules if rule.name in chosen}
    told = [] if is_seated else [msg("game-chosen", game=name)]
    usual = GAMES[draft.setup.game].complete_rules({}) if draft.setup.game else {}
    left_out = [rule for rule in chosen if rule not in rules and chosen[rule] != usual.get(rule)]
    told += (msg("rule-left-out", rule=rule, game=name) for rule in left_out)
    setup = with_fields(draft.setup, game=game_id, rules=rules)
    action = leading_to(
        state, draft, msg("check-game", game=name), told, setup=setup, rules_to_ask=()
    )
    return replace(action, identity=game_id)


def _take_party(state: State, draft: Draft, party: Party) -> Action:
    """What is said of only some people changes the table that is there, or the one on offer."""
    table, last = draft, last_table(state)
    if draft.has_an_unnamed_group:
        party = as_further_people(party)
    if last and not party.is_whole and (draft.offers_last_table or party.changes_the_last_table):
        if draft.setup.game not in ("", last.game):
            last = with_fields(draft.setup, seats=last.seats, first=last.first)
        table = Draft(last, frozenset({Part.PEOPLE, Part.BOTS}), previous=draft)
    before = table.setup.seats
    is_whole = party.is_whole or Part.PEOPLE not in table.settled
    told_of = [person for person in party.people if not person.is_a_group]
    people = [person for person in told_of if person.presence is not Presence.GONE]
    seats = seats_for(people, before) if is_whole and people else amended(before, told_of)
    if not is_whole:
        seats = tuple(seat for seat in seats if not seat.bot)
    if [seat.name for seat in seats] == [seat.name for seat in before if not seat.bot]:
        changed = iter(seats)  # the same people, so the bots stay between them
        seats = tuple(seat if seat.bot else next(changed) for seat in before)
    young = [person for person in people if person.is_young]
    names = {person.name.lower() for person in young if person.name}
    places = {p.seat - 1 if p.seat else people.index(p) for p in young if not p.name}
    to_help = tuple(
        n
        for n, seat in enumerate(seats)
        if (seat.name.lower() in names or n in places)
        and not state.family.seat_as_known(seat).little
    )
    has_a_group = any(p.is_a_group and p.presence is not Presence.GONE for p in party.people)
    and_others = has_a_group and len(seats) < people_allowed(table.setup)[-1]
    action = _seat_people(
        state, table, seats, and_others=and_others, previous=draft, seats_to_offer_help=to_help
    )
    seated = with_fields(table.setup, seats=seats)
    players = players_of(seated)
    languages = [
        players.about(n, "seat-speaks", language=state.locales[seat.language].name)
        for n, seat in enumerate(seats)
        if seat.language and seat not in before
    ]
    little = [
        players.about(n, "little-on") for n in sorted(players.little) if seats[n] not in before
    ]
    names_before, names_now = _people_in(before), _people_in(seats)
    has_other_people = names_now != names_before
    # Only a bare list takes a seat away unasked, and "Swap Tom" is hardly a new name for Tom.
    unseated = names_before - names_now - {""}
    grows_a_name = any(unseated.intersection(name.split()) for name in names_now)
    must_ask = party.is_a_guess or bool(unseated and party.says_more) or grows_a_name

    def run(exchange: Exchange) -> None:
        """It is read back here, unless a check has done that or the summary is about to."""
        action.run(exchange)
        stage = exchange.state.stage
        if isinstance(stage, Draft) and lacking(stage, state.family) is not Part.START:
            was_checked = must_ask or (action.cost and exchange.was_spoken)
            if has_other_people and any(s.name for s in seats) and not was_checked:
                exchange.tell_everyone(
                    msg("party-is", names=_listing(seated, and_others=and_others))
                )
            exchange.tell_everyone(*languages, *little)

    return replace(action, run=run, identity=seats, must_ask=must_ask)


def _count_people(state: State, draft: Draft, count: int) -> Action:
    """The right count changes nothing. Another costs the names, so then it asks first."""
    people = tuple(seat for seat in draft.setup.seats if not seat.bot)
    if count == len(people):
        return _seat_people(state, draft, people)
    action = _seat_people(state, draft, (Seat(),) * count)
    return replace(action, must_ask=any(seat.name for seat in people))


def _seat_people(
    state: State, draft: Draft, seats: tuple[Seat, ...], *, and_others: bool = False, **more: Any
) -> Action:
    """In place of those before. A typed list of seats may place the bots too."""
    setup, allowed = draft.setup, people_allowed(draft.setup)
    if len(seats) not in allowed:
        raise Refusal(msg("people-count", high=allowed[-1]))
    check_names(seats)
    for language in filter(None, (seat.language for seat in seats)):
        state.locales[language].load()
    has_bots = any(seat.bot for seat in seats)
    bots = () if has_bots else tuple(with_fields(s, name="") for s in setup.seats if s.bot)
    bots_fit = (has_bots or Part.BOTS in draft.settled) and len(seats + bots) in _seats_allowed(
        setup
    )
    changed = with_fields(setup, seats=seats + bots if bots_fit else seats)
    count, count_before = (len(table.humans) for table in (changed, setup))
    first_stands = count < 2 or (count == count_before and Part.FIRST in draft.settled)
    settled = frozenset({Part.PEOPLE, *[Part.BOTS] * bots_fit, *[Part.FIRST] * first_stands})
    changed = with_fields(changed, first=setup.first if count == count_before else 0)
    if set(seats) == {Seat()} and not and_others:
        check = msg("check-people", count=count)
    else:
        names = _listing(with_fields(setup, seats=seats), and_others=and_others)
        check = msg("check-party", names=names)
    to_name = tuple(n for n in draft.seats_to_name if n < len(seats) and not seats[n].name)
    more = {"seats_to_name": to_name, "seats_to_offer_help": (), **more}
    action = leading_to(
        state, draft, check, setup=changed, settled=settled, has_an_unnamed_group=and_others, **more
    )
    # The names of the family need no more checking than any other word.
    new = {seat.name for seat in seats if seat.name} - {seat.name for seat in setup.seats}
    has_a_stranger = any(not state.family.find(name)[1] for name in new)
    return replace(action, cost=Cost.LASTING if has_a_stranger else None)


def _name_a_seat(state: State, draft: Draft, number: int | None, name: str) -> Action:
    """With no number, the seat that is being asked, or else the first that has no name."""
    if Part.PEOPLE not in draft.settled:
        return _seat_people(state, draft, (Seat(name),))
    setup, to_name, is_unclear = draft.setup, draft.seats_to_name, False
    if number is None and not to_name:  # the host's introduction begins a round of names
        people = setup.humans
        nameless = [seat for seat in people if not setup.seats[seat].name]
        same = [seat for seat in people if setup.seats[seat].name.lower() == name.lower()]
        to_name = tuple(same or nameless or people[:1] or [0])
        is_unclear = not (same or nameless) and len(people) > 1
    index = to_name[0] if number is None else _seat_meant(setup, number)
    setup = with_seat(setup, index, with_fields(setup.seats[index], name=name, person=""))
    check_names(setup.seats)
    check, hello = msg("check-name", name=name), msg("hello-name", name=name)
    if is_unclear:
        check = msg("check-rename", old=draft.setup.seats[index].name, name=name)
    others = tuple(seat for seat in to_name if seat != index)
    action = leading_to(state, draft, check, [hello], setup=setup, seats_to_name=others)
    return replace(action, cost=Cost.LASTING, must_ask=is_unclear)


def _seat_bots(state: State, draft: Draft, count: int, level: str) -> Action:
    setup, allowed = draft.setup, bots_allowed(draft.setup)
    if count not in allowed:
        raise Refusal(msg("bot-count", low=allowed[0], high=allowed[-1]))
    seats = (*(seat for seat in setup.seats if not seat.bot), *[Seat(bot=level)] * count)
    setup = with_fields(setup, seats=seats, first=setup.first if setup.first < len(seats) else 0)
    check, settled = msg("check-bots", count=count), draft.settled | {Part.BOTS}
    return leading_to(state, draft, check, setup=setup, settled=settled)


def _set_rule(state: State, draft: Draft, setting: str) -> Action:
    name, _, value = setting.partition("=")
    owners = (game for game in GAMES.values() if name in game.complete_rules({}))
    if (game := GAMES.get(draft.setup.game) or next(owners, None)) is None:
        raise UsageProblem("rules-choose-a-game")
    game.complete_rules({name: value})
    setup = with_fields(draft.setup, rules=draft.setup.rules | {name: value})
    return leading_to(state, draft, setup=setup, rules_to_ask=(), mix=None)


def _people_in(seats: Sequence[Seat]) -> set[str]:
    return {seat.name for seat in seats if not seat.bot}


def _listing(setup: Setup, *, and_others: bool) -> Listing:
    return Listing([*players_of(setup).names, *[msg("some-others")] * and_others])


def _seat_meant(setup: Setup, number: int | None) -> int:
    """With no number, as in "I start", the first person is meant."""
    if number is None:
        return min(setup.humans, default=0)
    if not 1 <= number <= len(setup.seats):
        raise Refusal(msg("no-such-player", number=number))
    return number - 1


def _seats_allowed(setup: Setup) -> range:
    return GAMES[setup.game].seats if setup.game else SEATS_IN_ANY_GAME
