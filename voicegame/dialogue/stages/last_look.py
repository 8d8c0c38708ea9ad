"""The table summed up, with a last chance to change it."""

from msgspec.structs import replace

from voicegame.core.commands import Command, Common, Party, Verb
from voicegame.core.messages import Listing, msg
from voicegame.dialogue.action import Action, Caution, leading_to, telling
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question
from voicegame.dialogue.stages.beginning import StartGame
from voicegame.dialogue.stages.house_rules import AskRule, rules_to_ask_about, with_rule
from voicegame.dialogue.stages.naming import AskName
from voicegame.dialogue.stages.setup import AskFirst, seat_meant, starting
from voicegame.dialogue.stages.steps import Step
from voicegame.dialogue.stages.tutorial import OfferTutorial
from voicegame.dialogue.table_words import changed_rules, players_of, table_summary, who_is_little
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup, check_names, clean_name, with_seat

CHOICES = (Common.START, Common.HOUSE_RULES, Common.NAMES, Common.WHO_STARTS)
EXPECTS: tuple[Verb, ...] = (
    *CHOICES,
    Common.YES,
    Common.NO,
    Common.FIRST,
    Common.LEVEL,
    Common.FIRST_NAME,
    Common.PARTY,
)


class LastLook(Step):
    def enter(self, exchange: Exchange) -> None:
        draft = self.draft = self.context.as_known(self.draft)
        players = players_of(draft)
        exchange.tell(table_summary("table-summary", draft), *changed_rules(draft))
        for index, seat in enumerate(draft.seats):
            if seat.language:
                language = self.context.locales[seat.language].name
                exchange.tell(players.about(index, "seat-speaks", language=language))
        exchange.tell(*who_is_little(draft))
        levels = {seat.bot for seat in draft.seats if seat.bot} - {"normal"}
        exchange.tell(*(msg("bots-level", level=level) for level in sorted(levels)))
        exchange.tell(players.about(draft.first, "seat-begins"))

    def question(self) -> Question:
        def choices() -> list[Action]:
            actions = (self.answer(Command(verb)) for verb in CHOICES)
            return [action for action in actions if action.check]

        return Question(msg("ask-start"), EXPECTS, choices)

    def answer(self, command: Command) -> Action:
        context, draft = self.context, self.draft
        match command.verb:
            case Common.START | Common.YES:
                return leading_to(self._start(), msg("check-start"), Common.START)
            case Common.NO:
                return telling(msg("ask-start").as_form("help"))
            case Common.HOUSE_RULES if not rules_to_ask_about(draft):
                return telling(msg("no-house-rules"))
            case Common.HOUSE_RULES:
                return _detour(AskRule(context, draft, self), "check-house-rules")
            case Common.NAMES:
                first = seat_meant(draft, None)
                return _detour(AskName(context, draft, self, seat=first), "check-names")
            case Common.FIRST_NAME:
                return self._introduction(command)
            case Common.PARTY if isinstance(command, Party):
                return self._name_everyone(command.names)
            case Common.WHO_STARTS | Common.TURN:
                return _detour(AskFirst(context, draft, self), "check-who-starts")
            case Common.FIRST:
                return starting(self, command.number)
            case Common.RULE:
                return self._rule(command.option)
            case Common.LEVEL:
                seats = (replace(s, bot=command.option) if s.bot else s for s in draft.seats)
                return self._changed(replace(draft, seats=tuple(seats)))
            case Common.SEAT_LANGUAGE:
                return self._seat_language(seat_meant(draft, command.number), command.option)
        raise Refusal

    def plan_for_text(self, text: str) -> Action | None:
        return self._rule(text.replace(" ", "").lower()) if "=" in text else None

    def _start(self) -> GoTo:
        context, game = self.context, GAMES[self.draft.game]
        setup = replace(self.draft, rules=game.complete_rules(self.draft.rules))
        if game.tutorial and game.id not in context.settings.tutorials_offered:
            return GoTo(OfferTutorial(context, setup))
        return GoTo(StartGame(context, setup))

    def _changed(self, draft: Setup) -> Action:
        return leading_to(GoTo(self.last_look(draft)))

    def _introduction(self, command: Command) -> Action:
        """A guest's is for their own seat. The host's begins a round of names."""
        draft = self.draft
        if command.number is None:
            people = sorted(players_of(draft).humans, key=lambda s: bool(draft.seats[s].name))
            return AskName(self.context, draft, self, seat=(people or [0])[0]).answer(command)
        seat = seat_meant(draft, command.number)
        draft = with_seat(
            draft, seat, replace(draft.seats[seat], name=clean_name(command.option), person="")
        )
        check_names(draft.seats)
        return self._changed(draft)

    def _name_everyone(self, names: tuple[str, ...]) -> Action:
        draft, people = self.draft, sorted(players_of(self.draft).humans)
        if len(names) != len(people) or not all(names):
            raise Refusal
        for seat, name in zip(people, names, strict=True):
            draft = with_seat(
                draft, seat, replace(draft.seats[seat], name=clean_name(name), person="")
            )
        check_names(draft.seats)
        check = msg("check-party", names=Listing(list(names)))
        return Action(self._changed(draft).run, check, names, caution=Caution.IF_SPOKEN)

    def _rule(self, setting: str) -> Action:
        name, _, value = setting.partition("=")
        GAMES[self.draft.game].complete_rules({name: value})
        return self._changed(with_rule(self.draft, name, value))

    def _seat_language(self, index: int, language: str) -> Action:
        seat = self.draft.seats[index]
        if seat.bot:
            raise Refusal(msg("bots-have-no-language"))
        self.context.locales[language].load()
        return self._changed(
            with_seat(
                self.draft, index, replace(seat, language=language, language_is_a_guess=False)
            )
        )


def _detour(step: Step, check: str) -> Action:
    return leading_to(GoTo(step), msg(check), check)
