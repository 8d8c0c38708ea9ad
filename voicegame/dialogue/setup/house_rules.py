"""Choosing house rules, one question at a time."""

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.state import State
from voicegame.dialogue.setup.draft import leading_to
from voicegame.games.base import HouseRule, counts_in
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal, number_choices

FEW_ENOUGH_TO_LIST = 7


def ask_rule(state: State, draft: Draft) -> Question:
    """Yes switches a rule on, or leads to the numbers of a mix; no gives the default."""
    rule = next(r for r in GAMES[draft.setup.game].house_rules if r.name == draft.rules_to_ask[0])
    if draft.mix is not None:
        return _ask_number(state, draft, rule, draft.mix)

    def answer(_: Situation, command: Command) -> Action | None:
        match command.verb:
            case Common.YES if rule.is_mix:
                return leading_to(state, draft, mix=())
            case Common.YES | Common.NO:
                return _settle(state, draft, rule.values[command.verb is Common.YES])
            case Common.START:
                return leading_to(state, draft, rules_to_ask=())
        return None

    asks = msg(f"rule-{rule.name}-ask")
    message = msg("ask-rule", question=asks, short=asks.as_form("prompt"))
    return Question(message, (Common.YES, Common.NO, Common.START), answer)


def _ask_number(state: State, draft: Draft, rule: HouseRule, chosen: tuple[int, ...]) -> Question:
    """It asks for a mix's numbers until only one mix is left."""
    allowed = sorted({counts_in(mix)[len(chosen)] for mix in _mixes_starting(rule, chosen)})

    def choose(number: int | None) -> Action:
        if number is None or number not in allowed:
            raise Refusal(msg("mix-impossible", limits=msg(f"rule-{rule.name}-limits")))
        only, *others = _mixes_starting(rule, (*chosen, number))
        check = msg("check-number", n=number)
        if others:
            return leading_to(state, draft, check, mix=(*chosen, number))
        return _settle(state, draft, only, check)

    if len(allowed) <= FEW_ENOUGH_TO_LIST:
        choices = msg("number-choices", choices=number_choices(allowed))
    else:
        choices = msg("number-range", low=allowed[0], high=allowed[-1])
    asks = msg(f"rule-{rule.name}-part", part=len(chosen) + 1)
    return Question(
        msg("ask-number", question=asks, choices=choices, example=allowed[-1]),
        (Common.NUMBER,),
        lambda _, command: choose(command.number) if command.verb is Common.NUMBER else None,
        lambda _: list(map(choose, allowed)),
        numbers=tuple(allowed),
    )


def _settle(state: State, draft: Draft, value: str, check: Msg | None = None) -> Action:
    name, *others = draft.rules_to_ask
    setup = replace(draft.setup, rules=draft.setup.rules | {name: value})
    return leading_to(state, draft, check, setup=setup, rules_to_ask=tuple(others), mix=None)


def _mixes_starting(rule: HouseRule, numbers: tuple[int, ...]) -> list[str]:
    return [mix for mix in rule.values if counts_in(mix)[: len(numbers)] == numbers]
