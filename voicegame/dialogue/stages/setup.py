"""Setting a table in dialogue: the game, who plays, who starts, and a last look."""

from msgspec.structs import replace

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.stages.house_rules import AskRule, with_rule
from voicegame.dialogue.stages.naming import AskName
from voicegame.dialogue.stages.play import NewGame
from voicegame.dialogue.stages.steps import Step
from voicegame.dialogue.stages.tutorial import OfferTutorial
from voicegame.dialogue.table_words import changed_rules, game_name, players_of, table_summary
from voicegame.games.base import MAX_SEATS, MIN_SEATS
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.table.seats import Seat, Setup, name_bots, parse_seats, with_seat
from voicegame.words import Command, Listing, msg

BLANK = Setup("", (), {})


def first_step(context: Context, draft: Setup = BLANK) -> Step:
    """Start with the first thing that the command line left open."""
    return AskPeople(context, draft) if draft.game else AskGame(context, draft)


class AskGame(Step):
    def question(self) -> Question:
        games = Listing([game_name(game) for game in GAMES], "or")
        described = Listing([msg(f"{game}-blurb") for game in GAMES], "space")
        message = msg("ask-game", games=games, described=described, example=games.items[0])
        return Question(message, ("game", "number"), lambda: [self._choose(g) for g in GAMES])

    def answer(self, command: Command) -> Plan:
        if command.name == "game" and command.args[0] in GAMES:
            return self._choose(command.args[0])
        if command.name == "number" and 1 <= command.number <= len(GAMES):
            return self._choose(list(GAMES)[command.number - 1])
        raise Refusal

    def _choose(self, game: str) -> Plan:
        own = {rule.name for rule in GAMES[game].house_rules}
        rules = {name: value for name, value in self.draft.rules.items() if name in own}
        draft = replace(self.draft, game=game, rules=rules)

        def go_on() -> Step:
            if draft.seats:
                return _seated(self, draft)
            self.context.tell(msg("game-chosen", game=game_name(game)))
            return AskPeople(self.context, draft, self)

        return Plan(go_on, msg("check-game", game=game_name(game)), game)


class AskPeople(Step):
    ALLOWED = range(1, MAX_SEATS + 1)

    def question(self) -> Question:
        return self.number_question(msg("ask-people"), self.ALLOWED, "people")

    def answer(self, command: Command) -> Plan:
        if command.name not in ("number", "people"):
            raise Refusal
        count = command.number if command.args else 1
        if count not in self.ALLOWED:
            raise Refusal(msg("people-count"))
        return Plan(lambda: self._seat((Seat(),) * count), msg("check-people", count=count), count)

    def plan_for_text(self, text: str) -> Plan | None:
        if "," not in text:
            return None
        seats = parse_seats(text.strip(" ,"), self.context.locales.require, fewest=1)
        return Plan(lambda: self._seat(seats))

    def _seat(self, seats: tuple[Seat, ...]) -> Step:
        draft = replace(self.draft, seats=seats)
        if len(seats) == MAX_SEATS or (len(seats) > 1 and any(seat.bot for seat in seats)):
            return _seated(self, draft)
        return AskBots(self.context, draft, self)


class AskBots(Step):
    @property
    def _allowed(self) -> range:
        seated = len(self.draft.seats)
        return range(max(0, MIN_SEATS - seated), MAX_SEATS - seated + 1)

    def question(self) -> Question:
        allowed = self._allowed
        message = msg("ask-bots", low=allowed[0], high=allowed[-1], people=len(self.draft.seats))
        return self.number_question(message, allowed, "bots", "no")

    def answer(self, command: Command) -> Plan:
        if command.name not in ("number", "bots", "no", "yes"):
            raise Refusal
        count = command.number if command.args else int(command.name == "yes")
        if count not in self._allowed:
            raise Refusal(msg("bot-count", low=self._allowed[0], high=self._allowed[-1]))
        draft = replace(self.draft, seats=self.draft.seats + (Seat(bot="normal"),) * count)
        return Plan(lambda: _seated(self, draft), msg("check-bots", count=count), count)


def _seated(previous: Step, draft: Setup) -> Step:
    context = previous.context
    draft = replace(draft, seats=name_bots(draft.seats, context.locales.english.manifest.bots))
    several_people = len(players_of(draft).humans) > 1
    return (AskFirst if several_people else LastLook)(context, draft, previous)


def _seat_number(draft: Setup, command: Command) -> int:
    """With no number, as in "I start", the first person is meant."""
    if not command.args:
        return min(players_of(draft).humans, default=0)
    if not 1 <= command.number <= len(draft.seats):
        raise Refusal(msg("no-such-player", number=command.number))
    return command.number - 1


def _starting(step: Step, command: Command) -> Plan:
    seat = _seat_number(step.draft, command)
    draft = replace(step.draft, first=seat)
    check = players_of(draft).about(seat, "check-first")
    return Plan(lambda: LastLook(step.context, draft, step), check, ("first", seat))


class AskFirst(Step):
    def question(self) -> Question:
        count = len(self.draft.seats)
        custom = msg(f"{self.draft.game}-custom")
        choices = Listing(players_of(self.draft).names, "or")
        message = msg("ask-first", custom=custom, choices=choices, count=count)
        return self.number_question(message, range(1, count + 1), "player", "first", "people")

    def answer(self, command: Command) -> Plan:
        if command.name in ("number", "player", "first"):
            return _starting(self, command)
        if command.name in ("start", "people"):
            return _starting(self, Command("first"))
        raise Refusal


class LastLook(Step):
    def enter(self) -> None:
        draft, players = self.draft, players_of(self.draft)
        self.context.tell(table_summary("table-summary", draft), *changed_rules(draft))
        for index, seat in enumerate(draft.seats):
            if seat.language:
                language = self.context.locales[seat.language].name
                self.context.tell(players.about(index, "seat-speaks", language=language))
        if levels := {seat.bot for seat in draft.seats if seat.bot} - {"normal"}:
            self.context.tell(*(msg("bots-level", level=level) for level in sorted(levels)))
        self.context.tell(players.about(draft.first, "seat-begins"))

    def question(self) -> Question:
        expects = ("start", "yes", "no", "house-rules", "names", "who-starts", "first", "level")
        walk = ("start", "house-rules", "names", "who-starts")
        return Question(msg("ask-start"), expects, lambda: [self.answer(Command(n)) for n in walk])

    def answer(self, command: Command) -> Plan:
        context, draft = self.context, self.draft
        match command.name:
            case "start" | "yes":
                return Plan(self._start, msg("check-start"), "start")
            case "no":
                return self.telling(msg("ask-start").as_form("help"))
            case "house-rules":
                return self._trip(AskRule(context, draft, self, LastLook), "check-house-rules")
            case "names":
                seat = _seat_number(draft, Command("names"))
                return self._trip(AskName(context, draft, self, LastLook, seat), "check-names")
            case "who-starts" | "turn":
                return self._trip(AskFirst(context, draft, self), "check-who-starts")
            case "first":
                return _starting(self, command)
            case "rule":
                return self._rule(*command.args[0].split("="))
            case "level":
                seats = (replace(s, bot=command.args[0]) if s.bot else s for s in draft.seats)
                return self._changed(replace(draft, seats=tuple(seats)))
            case "seat-language":
                return self._seat_language(command)
        raise Refusal

    def plan_for_text(self, text: str) -> Plan | None:
        name, equals, value = text.replace(" ", "").lower().partition("=")
        return self._rule(name, value) if equals else None

    def _start(self) -> Stage:
        context, game = self.context, self.draft.game
        setup = replace(self.draft, rules=GAMES[game].complete_rules(self.draft.rules))
        if game in context.settings.tutorials_offered:
            return NewGame(context, setup)
        return OfferTutorial(context, game, lambda: NewGame(context, setup))

    def _trip(self, step: Step, check: str) -> Plan:
        return Plan(lambda: step, msg(check), check)

    def _changed(self, draft: Setup) -> Plan:
        return Plan(lambda: LastLook(self.context, draft, self))

    def _rule(self, name: str, value: str) -> Plan:
        GAMES[self.draft.game].complete_rules({name: value})
        return self._changed(with_rule(self.draft, name, value))

    def _seat_language(self, command: Command) -> Plan:
        index = _seat_number(self.draft, command)
        seat = self.draft.seats[index]
        if seat.bot:
            raise Refusal(msg("bots-have-no-language"))
        return self._changed(with_seat(self.draft, index, replace(seat, language=command.args[1])))
