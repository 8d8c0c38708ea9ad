from voicegame.core.commands import Command, Common
from voicegame.games.base import End
from voicegame.games.game import Game
from voicegame.games.talk import Lesson
from voicegame.games.zombee import (
    board,
    bot,
    drama,
    foresight,
    gist,
    narration,
    owing,
    picking,
    public,
    review,
    rules,
    steps,
    talk,
    why,
)
from voicegame.games.zombee.solver import SOLUTIONS
from voicegame.games.zombee.verbs import DiceCommand, ZomBeeVerb

PRACTICE_DICE = ("bee", "bee", "zombee", "sleep", "drop")


def _keeps_a_bee(said: Command) -> bool:
    if not isinstance(said, DiceCommand) or said.verb is ZomBeeVerb.ROLL:
        return False
    by_place = (face for place, face in enumerate(PRACTICE_DICE, 1) if place in said.positions)
    return "bee" in (*by_place, *(group.face for group in said.groups))


def _stops(said: Command) -> bool:
    return said.verb in (Common.STOP, ZomBeeVerb.STAY)


def _names_a_flower(said: Command) -> bool:
    return said.number is None or said.number in public.FLOWERS


GAME: Game[rules.State, public.View] = Game(
    id="zombee",
    menu_position=2,
    seats=range(2, 6),
    verbs=ZomBeeVerb,
    questions={
        ZomBeeVerb.ODDS: "learning",
        **dict.fromkeys((ZomBeeVerb.DICE, ZomBeeVerb.FLOWERS, ZomBeeVerb.CARDS), ""),
    },
    house_rules=rules.HOUSE_RULES,
    rules=rules,
    state_type=rules.State,
    log_type=list[
        public.Deal
        | public.Roll
        | public.Scored
        | public.Honey
        | public.HoneyFull
        | public.Flower
        | public.Named
        | public.Shuffled
        | public.Green
        | End
    ],
    bot=bot.choose,
    described=talk.described,
    talk=talk,
    typical_decision="reroll",
    several_at_once=("flower",),
    everyday_answers=("roll", "stop", "keep", "roll-all", "any-flower", "yes", "no"),
    rule_sections=("goal", "turn", "more", "end"),
    tutorial=(
        Lesson("zombee-lesson-roll", "roll", lambda said: True, shortcuts=(board.ROLL,)),
        Lesson(
            "zombee-lesson-keep",
            "reroll",
            _keeps_a_bee,
            picking=picking.among(PRACTICE_DICE),
            shortcuts=(board.KEEP_BEES,),
        ),
        Lesson("zombee-lesson-stop", "reroll", _stops, shortcuts=(board.STOP,)),
        Lesson(
            "zombee-lesson-flower",
            "flower",
            _names_a_flower,
            public.FLOWERS,
            shortcuts=(board.ANY_FLOWER,),
        ),
    ),
    chores=("flower", "roll"),
    suggested_to_children=("reroll",),
    lead_in=owing.lead_in,
    drama=drama.moments,
    recap=drama.recap,
    summary=narration.summary,
    within_a_turn=("reroll", "flower", "player"),
    review=review.review,
    daily_score=review.score,
    harder_rules=({"tournament": "yes"}, {"tournament": "yes", "yellow": "everyone"}),
    why=why.last_thing,
    revealing=(public.Roll, public.Flower),
    mix=rules.mix,
    reminder=talk.reminder,
    is_out=drama.is_out,
    landmarks=(public.Green, public.Deal, End),
    picking=picking.dice_to_keep,
    board=board.board,
    steps=steps.steps,
    shortcuts=board.shortcuts,
    gist=gist.of_events,
    score_gist=gist.of_score,
    prepare=foresight.prepare,
    keep_solutions_in=SOLUTIONS.keep_in,
)
