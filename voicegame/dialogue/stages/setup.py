"""The questions that set a table: the game, who plays, and who starts."""

from dataclasses import replace as with_changes

from msgspec.structs import replace

from voicegame.core.commands import Command, Common, Party, Person
from voicegame.core.messages import Listing, msg
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import NO_TABLE, Question
from voicegame.dialogue.stages.next_game import begin, last_table, same_again
from voicegame.dialogue.stages.steps import Step
from voicegame.dialogue.table_words import game_name, players_of
from voicegame.games.catalogue import GAMES
from voicegame.games.game import AnyGame
from voicegame.games.talk import Refusal
from voicegame.table.seats import (
    Seat,
    Setup,
    check_names,
    clean_name,
    name_bots,
    parse_seats,
    with_seat,
)


def first_step(context: Context, draft: Setup = NO_TABLE) -> Step:
    """Start with the first thing that the command line left open."""
    return AskPeople(context, draft) if draft.game else AskGame(context, draft)


class AskGame(Step):
    def question(self) -> Question:
        games = Listing([game_name(game) for game in GAMES], "or")
        described = Listing([msg(f"{game}-blurb") for game in GAMES], "space")
        message = msg("ask-game", games=games, described=described, example=games.items[0])
        return Question(
            message,
            (Common.GAME, Common.NUMBER, Common.PEOPLE, Common.PARTY, Common.BOTS, Common.REMATCH),
            lambda: [self._choose(game) for game in GAMES.values()],
            numbers=tuple(range(1, len(GAMES) + 1)),
            takes_several=True,
        )

    def answer(self, command: Command) -> Action:
        match command:
            case Command(Common.GAME, option=game) if game in GAMES:
                return self._choose(GAMES[game])
            case Command(Common.NUMBER, number=int(number)) if 1 <= number <= len(GAMES):
                return self._choose(list(GAMES.values())[number - 1])
            case Command(Common.REMATCH, option=game) if not self.draft.seats:
                return same_again(self.context, replace(self.draft, game=game))
        raise Refusal

    def _choose(self, game: AnyGame) -> Action:
        own = {rule.name for rule in game.house_rules}
        rules = {name: value for name, value in self.draft.rules.items() if name in own}
        draft = replace(self.draft, game=game.id, rules=rules)

        def go_on(exchange: Exchange) -> GoTo:
            if draft.seats:
                game.check_seat_count(len(draft.seats))
            else:
                exchange.tell(msg("game-chosen", game=game_name(game.id)))
            for name in self.draft.rules.keys() - own:
                exchange.tell(msg("rule-left-out", rule=name, game=game_name(game.id)))
            return GoTo(
                _seated(self, draft) if draft.seats else AskPeople(self.context, draft, self)
            )

        return Action(go_on, msg("check-game", game=game_name(game.id)), game.id)


class OfferLastTable(AskGame):
    """At the launch. All that answers "Which game?" answers this too."""

    def question(self) -> Question:
        question, last = super().question(), last_table(self.context)
        if last is None:  # somebody has just been forgotten
            return question
        players = players_of(last)
        names = Listing([players.about(seat, "seat-as-subject") for seat in range(len(last.seats))])
        games = question.message.args["games"]
        return with_changes(
            question,
            message=msg("ask-last-table", game=game_name(last.game), names=names, games=games),
            expects=(*question.expects, Common.YES, Common.NO),
            choices=lambda: [same_again(self.context, self.draft), *question.choices()],
        )

    def answer(self, command: Command) -> Action:
        if command.verb is Common.NO:
            return leading_to(GoTo(AskGame(self.context, self.draft, self)))
        return super().answer(Command(Common.REMATCH) if command.verb is Common.YES else command)


class AskPeople(Step):
    @property
    def _allowed(self) -> range:
        return range(1, GAMES[self.draft.game].seats.stop)

    def question(self) -> Question:
        message = msg("ask-people", high=self._allowed[-1])
        return self.number_question(
            message, self._allowed, Common.PEOPLE, Common.PARTY, Common.BOTS, Common.REMATCH
        )

    def topics(self) -> tuple[str, ...]:
        return ("setup", "names")

    def answer(self, command: Command) -> Action:
        if isinstance(command, Party):
            return self._seat_by_name(command.people)
        if command.verb is Common.REMATCH:
            return same_again(self.context, self.draft)
        if command.verb is Common.FIRST_NAME:
            return self._seat_by_name((Person(command.option),))
        if command.verb not in (Common.NUMBER, Common.PEOPLE):
            raise Refusal
        count = 1 if command.number is None else command.number
        if count not in self._allowed:
            raise Refusal(msg("people-count", high=self._allowed[-1]))
        return leading_to(self.seat((Seat(),) * count), msg("check-people", count=count), count)

    def plan_for_text(self, text: str) -> Action | None:
        is_known = bool(self.context.store.family().find(text)[0])
        if not (is_known or set(text) & set(",:")):
            return None
        seats = parse_seats(text.strip(" ,"), self.context.locales.require, self._allowed)
        return leading_to(self.seat(seats))

    def _seat_by_name(self, people: tuple[Person, ...]) -> Action:
        names = tuple(person.name for person in people)
        if len(names) not in self._allowed:
            raise Refusal(msg("people-count", high=self._allowed[-1]))
        seats = tuple(
            Seat(clean_name(name) if name else "", language=language or None, little=little)
            for name, language, little in people
        )
        check_names(seats)
        for language in filter(None, (seat.language for seat in seats)):
            self.context.locales[language].load()
        if set(seats) == {Seat()}:
            return self.answer(Command(Common.PEOPLE, len(names)))
        called = players_of(replace(self.draft, seats=seats)).names
        check = msg("check-party", names=Listing(called))
        # The names of the family need no more checking than any other word.
        is_family = all(self.context.store.family().find(name)[1] for name in names)
        caution = Caution.IF_DOUBTFUL if is_family else Caution.IF_SPOKEN
        return Action(lambda _: self.seat(seats), check, names, caution=caution)

    def seat(self, seats: tuple[Seat, ...]) -> GoTo:
        family = self.context.store.family()
        for index, seat in enumerate(seats):
            found, is_sure = family.find(seat.name)
            unseated = [p for p in found if family.players[p].name not in (s.name for s in seats)]
            if unseated and not (is_sure or seat.person or seat.bot):
                draft = replace(self.draft, seats=seats)
                return GoTo(AskSamePerson(self, draft, index, unseated[0]))
        draft = self.context.as_known(replace(self.draft, seats=seats))
        seats, game = draft.seats, GAMES[draft.game]
        bots_were_named = any(seat.bot for seat in seats) and len(seats) in game.seats
        if len(seats) == game.seats[-1] or bots_were_named:
            return GoTo(_seated(self, draft))
        return GoTo(AskBots(self.context, draft, self))


class AskSamePerson(Step):
    """For a name that is nearly a known one, as Jose is beside José."""

    def __init__(self, asking: AskPeople, draft: Setup, index: int, person: str) -> None:
        super().__init__(asking.context, draft, asking)
        self._asking, self._index, self._person = asking, index, person

    def question(self) -> Question:
        known = self.context.store.family().profile_of(Seat(person=self._person)).name
        message = msg("ask-same-person", known=known, name=self.draft.seats[self._index].name)
        return Question(message, (Common.YES, Common.NO), is_its_own_prompt=True)

    def answer(self, command: Command) -> Action:
        if command.verb not in (Common.YES, Common.NO):
            raise Refusal
        seat = self.draft.seats[self._index]
        seat = replace(seat, person=self._person) if command.verb is Common.YES else seat
        seat = self.context.store.family().as_known(seat)
        return leading_to(self._asking.seat(with_seat(self.draft, self._index, seat).seats))


class AskBots(Step):
    @property
    def _allowed(self) -> range:
        seats, seated = GAMES[self.draft.game].seats, len(self.draft.seats)
        return range(max(0, seats[0] - seated), seats.stop - seated)

    def question(self) -> Question:
        allowed = self._allowed
        message = msg("ask-bots", low=allowed[0], high=allowed[-1], people=len(self.draft.seats))
        return self.number_question(message, allowed, Common.BOTS, Common.NO, Common.START)

    def answer(self, command: Command) -> Action:
        match command:
            case Command(Common.NUMBER | Common.BOTS, number=int(count)):
                return self._add(count, command.option or "normal")
            case Command(Common.YES):
                return self._add(1)
            case Command(Common.NO):
                return self._add(0)
            case Command(Common.START):
                seats = self.draft.seats + (Seat(bot="normal"),) * self._allowed[0]
                start = begin(self.context, replace(self.draft, seats=seats))
                return leading_to(start, msg("check-start"), Common.START)
        raise Refusal

    def _add(self, count: int, level: str = "normal") -> Action:
        if count not in self._allowed:
            raise Refusal(msg("bot-count", low=self._allowed[0], high=self._allowed[-1]))
        draft = replace(self.draft, seats=self.draft.seats + (Seat(bot=level),) * count)
        return leading_to(GoTo(_seated(self, draft)), msg("check-bots", count=count), count)


class AskFirst(Step):
    def question(self) -> Question:
        count = len(self.draft.seats)
        custom = msg(f"{self.draft.game}-custom")
        choices = Listing(players_of(self.draft).names, "or")
        seats = players_of(self.draft).numbered(range(count))
        message = msg("ask-first", custom=custom, choices=choices, seats=seats, count=count)
        others = (Common.PLAYER, Common.FIRST, Common.PEOPLE, Common.ANY)
        return self.number_question(message, range(1, count + 1), *others)

    def answer(self, command: Command) -> Action:
        if command.verb in (Common.NUMBER, Common.PLAYER, Common.FIRST):
            return starting(self, command.number)
        if command.verb in (Common.START, Common.PEOPLE):
            return starting(self, None)
        if command.verb is Common.ANY:
            return starting(self, 1)
        raise Refusal


def seat_meant(draft: Setup, number: int | None) -> int:
    """With no number, as in "I start", the first person is meant."""
    if number is None:
        return min(players_of(draft).humans, default=0)
    if not 1 <= number <= len(draft.seats):
        raise Refusal(msg("no-such-player", number=number))
    return number - 1


def starting(step: Step, number: int | None) -> Action:
    seat = seat_meant(step.draft, number)
    draft = replace(step.draft, first=seat)
    check = players_of(draft).about(seat, "check-first")
    return leading_to(GoTo(step.last_look(draft)), check, (Common.FIRST, seat))


def _seated(previous: Step, draft: Setup) -> Step:
    context = previous.context
    draft = replace(draft, seats=name_bots(draft.seats, context.locales.english.manifest.bots))
    if len(players_of(draft).humans) > 1:
        return AskFirst(context, draft, previous)
    return previous.last_look(draft)
