"""Choosing house rules, one question at a time."""

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question
from voicegame.dialogue.stages.steps import Step
from voicegame.games.base import HouseRule, counts_in
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal, number_choices
from voicegame.table.seats import Setup

FEW_ENOUGH_TO_LIST = 7


def with_rule(draft: Setup, name: str, value: str) -> Setup:
    return replace(draft, rules=draft.rules | {name: value})


def rules_to_ask_about(draft: Setup) -> list[HouseRule]:
    return [rule for rule in GAMES[draft.game].house_rules if len(rule.values) > 1]


class AskRule(Step):
    """Yes switches a rule on, or leads to the numbers of a mix; no gives the default."""

    def __init__(self, context: Context, draft: Setup, previous: Step, *, index: int = 0) -> None:
        super().__init__(context, draft, previous)
        self._index = index
        self.rule = rules_to_ask_about(draft)[index]

    def question(self) -> Question:
        asking = msg(f"rule-{self.rule.name}-ask")
        message = msg("ask-rule", question=asking, short=asking.as_form("prompt"))
        return Question(message, (Common.YES, Common.NO))

    def answer(self, command: Command) -> Action:
        match command.verb:
            case Common.NO:
                return leading_to(self.settle(self.rule.default, self))
            case Common.YES if self.rule.is_mix:
                return leading_to(GoTo(AskMixPart(self, self, ())))
            case Common.YES:
                return leading_to(self.settle(self.rule.values[1], self))
            case Common.START:
                return leading_to(GoTo(self.last_look(self.draft)))
            case Common.RULE:
                return self.last_look(self.draft).answer(command)
        raise Refusal

    def settle(self, value: str, previous: Step) -> GoTo:
        draft = with_rule(self.draft, self.rule.name, value)
        if self._index + 1 == len(rules_to_ask_about(draft)):
            return GoTo(previous.last_look(draft))
        return GoTo(AskRule(self.context, draft, previous, index=self._index + 1))


class AskMixPart(Step):
    """Asks for a mix's numbers until only one mix is left."""

    def __init__(self, asking: AskRule, previous: Step, chosen: tuple[int, ...]) -> None:
        super().__init__(asking.context, asking.draft, previous)
        self._asking = asking
        self._chosen = chosen
        mixes = _mixes_starting(asking.rule, chosen)
        self._allowed = sorted({counts_in(mix)[len(chosen)] for mix in mixes})

    def question(self) -> Question:
        allowed = self._allowed
        if len(allowed) <= FEW_ENOUGH_TO_LIST:
            choices = msg("number-choices", choices=number_choices(allowed))
        else:
            choices = msg("number-range", low=allowed[0], high=allowed[-1])
        asking = msg(f"rule-{self._asking.rule.name}-part", part=len(self._chosen) + 1)
        message = msg("ask-number", question=asking, choices=choices, example=allowed[-1])
        return self.number_question(message, allowed)

    def answer(self, command: Command) -> Action:
        rule, number = self._asking.rule, command.number
        if command.verb is not Common.NUMBER:
            raise Refusal
        if number is None or number not in self._allowed:
            raise Refusal(msg("mix-impossible", limits=msg(f"rule-{rule.name}-limits")))
        chosen = (*self._chosen, number)
        only, *others = _mixes_starting(rule, chosen)
        if others:
            following = GoTo(AskMixPart(self._asking, self, chosen))
        else:
            following = self._asking.settle(only, self)
        return leading_to(following, msg("check-number", n=number), number)


def _mixes_starting(rule: HouseRule, numbers: tuple[int, ...]) -> list[str]:
    return [mix for mix in rule.values if counts_in(mix)[: len(numbers)] == numbers]
